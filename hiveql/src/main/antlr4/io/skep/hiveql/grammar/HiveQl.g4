// HiveQL.
//
// Nearly every choice here is settled within a few tokens, which keeps parsing linear and quick
// on first use. Three things make that so:
//   - Keywords have no lexer rules. Tokenizer looks each WORD up, and tells a parenthesis that
//     opens a query (QUERY_OPEN) from any other.
//   - Operators are parsed as flat chains, and ExpressionBuilder applies their precedence.
//   - Statements that start alike share the rule for their common start.
//
// SET, RESET, dfs and the resource commands take free text: see TextCommands.
grammar HiveQl;

options { caseInsensitive = true; }

// Every token after QUERY_OPEN is a keyword, spelt as it is named.
tokens {
    QUERY_OPEN,
    ABORT, ADD, ADMIN, AFTER, ALL, ALTER, ANALYZE, AND, ANTI, ANY, ARCHIVE, ARRAY, AS, ASC, AST,
    AUTHORIZATION, AUTOCOMMIT, BEGIN, BETWEEN, BOTH, BUCKET, BUCKETS, BY, CASCADE, CASE, CAST, CBO,
    CHANGE, CHECK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT, COMPACT,
    COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONSTRAINT, COST, CREATE, CROSS, CUBE, CURRENT,
    CURRENT_DATE, CURRENT_TIMESTAMP, DATA, DATABASE, DATABASES, DATE, DAY, DAYS, DBPROPERTIES, DDL,
    DEBUG, DEFAULT, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL, DIRECTORIES,
    DIRECTORY, DISABLE, DISTINCT, DISTRIBUTE, DIV, DROP, ELSE, ENABLE, END, ENFORCED, ESCAPED,
    EXCEPT, EXCHANGE, EXECUTE,
    EXISTS, EXPLAIN, EXPORT, EXPRESSION, EXTENDED, EXTERNAL, FALSE, FIELDS, FILE,
    FILEFORMAT, FILTER, FIRST, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FROM, FULL,
    FUNCTION, FUNCTIONS, GRANT, GROUP, GROUPING, HAVING, HOUR, HOURS, IF, IGNORE, IMPORT, IN, INNER,
    INPATH, INPUTFORMAT, INSERT, INTERSECT, INTERVAL, INTO, IS, ISOLATION, ITEMS, JAR, JOIN,
    JOINCOST, KEY, KEYS, KILL, LAST, LATERAL, LEADING, LEFT, LEVEL, LIKE, LIMIT, LINES, LOAD, LOCAL,
    LOCATION, LOCK, LOCKS, LOGICAL, MACRO, MANAGED, MANAGEDLOCATION, MAP, MATCHED, MATERIALIZED,
    MERGE, MINUS, MINUTE, MINUTES, MONTH, MONTHS, MSCK, NATURAL, NORELY, NOSCAN, NOT, NOVALIDATE,
    NULL, NULLS, OF, OFFSET, ON, ONLY, OPERATOR, OPTION, OR, ORDER, OUT, OUTER, OUTPUTFORMAT, OVER,
    OVERWRITE, OWNER, PARTITION, PARTITIONED, PARTITIONS, PERCENT, PRECEDING, PRECISION, PRIMARY,
    PRINCIPALS, PRIVILEGES, PROTECTION, PURGE, QUALIFY, QUERY, RANGE, READ, RECORDREADER,
    RECORDWRITER, RECOVER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, RENAME, REOPTIMIZATION, REPAIR,
    REPLACE, RESPECT, RESTRICT, REVOKE, RIGHT, RLIKE, ROLE, ROLES, ROLLBACK, ROLLUP, ROW, ROWS,
    SCHEMA, SCHEMAS, SECOND, SECONDS, SELECT, SEMI, SERDE, SERDEPROPERTIES, SERVER, SET, SETS, SHOW,
    SHOW_DATABASE, SKEWED, SNAPSHOT, SOME, SORT, SORTED, START, STATISTICS, STATUS, STORED, STRUCT,
    SUMMARY, SYNC, TABLE, TABLES, TABLESAMPLE, TBLPROPERTIES, TEMPORARY, TERMINATED, THEN, TIME,
    TIMESTAMP, TIMESTAMPLOCALTZ, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
    TRANSFORM, TRUE, TRUNCATE, TYPE, UNBOUNDED, UNION, UNIONTYPE, UNIQUE, UNKNOWN, UNSET, UPDATE,
    URI, USE, USER, USING, VALIDATE, VALUES, VECTORIZATION, VIEW, VIEWS, WAIT, WEEK, WEEKS, WHEN,
    WHERE, WINDOW, WITH, WITHIN, WITHOUT, WORK, WRITE, YEAR, YEARS, ZONE
}

wholeStatement : statement ';'* EOF ;

wholeQuery : query ';'* EOF ;

wholeExpression : expression EOF ;

statement
    : EXPLAIN explainOption* explainable
    | explainable
    ;

explainOption
    : EXTENDED | FORMATTED | DEPENDENCY | AUTHORIZATION | LOGICAL | AST | LOCKS | DDL
    | REOPTIMIZATION | DEBUG | ANALYZE
    | CBO (COST | JOINCOST)?
    | VECTORIZATION ONLY? (SUMMARY | OPERATOR | EXPRESSION | DETAIL)?
    ;

explainable
    : dataStatement
    | definition
    | inspection
    | fileStatement
    | controlStatement
    | accessStatement
    ;

// Queries and writes

dataStatement
    : with? (insertTarget query | merge | fromFirst | queryOperand queryTail)
    | update
    | delete
    ;

fromFirst : from (insertBranch+ | select queryTail) ;

insertBranch : insertTarget select ordering ;

insertTarget
    : INSERT (INTO | OVERWRITE) TABLE? qualifiedName partitionSpec? ifNotExists? names? # intoTable
    | INSERT OVERWRITE LOCAL? DIRECTORY STRING rowFormat? (STORED AS fileFormat)?   # intoDirectory
    ;

update : UPDATE qualifiedName alias? SET assignments where? ;

delete : DELETE FROM qualifiedName alias? where? ;

merge : MERGE INTO qualifiedName alias? USING source ON expression mergeClause+ ;

mergeClause
    : WHEN MATCHED (AND expression)? THEN (UPDATE SET assignments | DELETE)
    | WHEN NOT MATCHED (AND expression)? THEN INSERT names? VALUES '(' expressions ')'
    ;

assignments : assignment (',' assignment)* ;

assignment : (identifier '.')? column=identifier EQUAL expression ;

query : with? setOperand queryTail ;

subquery : QUERY_OPEN query ')' ;

with : WITH cte (',' cte)* ;

cte : identifier names? AS subquery ;

queryTail : setOperation* ordering ;

setOperation : operator=(UNION | INTERSECT | EXCEPT | MINUS) (ALL | DISTINCT)? setOperand ;

setOperand : from select | queryOperand ;

queryOperand : select | VALUES expressions | subquery ;

ordering : orderBy? clusterBy? distributeBy? sortBy? limit? ;

orderBy : ORDER BY sortItems ;

clusterBy : CLUSTER BY expressions ;

distributeBy : DISTRIBUTE BY expressions ;

sortBy : SORT BY sortItems ;

sortItems
    : '(' sortItem (',' sortItem)* ')'
    | sortItem (',' sortItem)*
    ;

sortItem : expression (ASC | DESC)? (NULLS (FIRST | LAST))? ;

limit
    : LIMIT offset=INTEGER ',' count=INTEGER
    | LIMIT count=INTEGER (OFFSET offset=INTEGER)?
    ;

select
    : projection (from | lateralView*) where? groupBy? (HAVING having=expression)?
      (WINDOW namedWindow (',' namedWindow)*)? (QUALIFY qualify=expression)?
    ;

projection
    : SELECT (ALL | DISTINCT)? selectItems
    | SELECT TRANSFORM '(' selectItems? ')' script
    | (MAP | REDUCE) selectItems script
    ;

selectItems : selectItem (',' selectItem)* ;

selectItem : expression (alias | AS names)? ;

script
    : inputFormat=rowFormat? (RECORDWRITER writer=STRING)? USING command=STRING
      (AS ('(' scriptColumns ')' | scriptColumns))?
      outputFormat=rowFormat? (RECORDREADER reader=STRING)?
    ;

scriptColumns : scriptColumn (',' scriptColumn)* ;

scriptColumn : identifier (type comment?)? ;

where : WHERE expression ;

groupBy
    : GROUP BY (ROLLUP | CUBE) '(' expressions ')'
    | GROUP BY expressions (WITH (ROLLUP | CUBE) | groupingSets)?
    | GROUP BY (groupingSets | '(' ')')
    ;

groupingSets : GROUPING SETS '(' groupingSet (',' groupingSet)* ')' ;

groupingSet : '(' ')' | expression ;

namedWindow : identifier AS window ;

window
    : identifier
    | '(' identifier? (clusterBy | ((PARTITION | DISTRIBUTE) BY expressions)? (orderBy | sortBy)?)
      frame? ')'
    ;

frame : (ROWS | RANGE) (BETWEEN bound AND bound | bound) ;

bound : (UNBOUNDED | INTEGER) (PRECEDING | FOLLOWING) | CURRENT ROW ;

// Relations

from : FROM relation ;

relation : source join* ;

join : (',' | joinKind? JOIN) source ((ON expression | USING names) lateralView*)? ;

joinKind : INNER | CROSS | (LEFT | RIGHT | FULL) OUTER? | LEFT? (SEMI | ANTI) ;

source
    : ( qualifiedName properties? sample? alias?
      | TABLE? subquery (alias names?)?
      | '(' relation ')'
      ) lateralView*
    ;

lateralView
    : ','? LATERAL VIEW OUTER? call bareAlias? (AS identifier (',' identifier)*)?
    | ','? LATERAL TABLE QUERY_OPEN VALUES expressions ')' alias names?
    ;

sample
    : TABLESAMPLE '(' BUCKET bucket=INTEGER OUT OF count=INTEGER (ON expressions)? ')'
    | TABLESAMPLE '(' (amount=(INTEGER | DECIMAL) PERCENT | amount=INTEGER ROWS | size=WORD) ')'
    ;

// Expressions

expressions : expression (',' expression)* ;

expression : condition ((AND | OR) condition)* ;

condition : NOT* value test* ;

test
    : comparator (value | quantifier=(ALL | ANY | SOME) subquery)     # comparison
    | IS NOT? truth=(NULL | TRUE | FALSE | UNKNOWN)                   # truthTest
    | IS NOT? DISTINCT FROM value                                     # distinctTest
    | NOT? BETWEEN low=value AND high=value                           # rangeTest
    | NOT? IN (subquery | '(' expressions ')')                        # membership
    | NOT? (LIKE | RLIKE | REGEXP) value                              # patternTest
    | NOT? LIKE quantifier=(ALL | ANY | SOME) '(' expressions ')'     # patternsTest
    ;

comparator : EQUAL | NOT_EQUAL | '<=>' | '<' | '<=' | '>' | '>=' ;

value : operand (('^' | '*' | '/' | '%' | DIV | '+' | '-' | '||' | '&' | '|') operand)* ;

operand : ('+' | '-' | '~')* primary selector* ;

selector : '[' expression ']' | '.' (identifier | '*') ;

primary
    : (amount=(INTEGER | DECIMAL | STRING) | '(' amount=(INTEGER | DECIMAL | STRING) ')')
      intervalUnit                                                              # shortInterval
    | INTERVAL (sign=('+' | '-')? amount=(INTEGER | DECIMAL | STRING) | '(' expression ')')
      intervalUnit                                                              # interval
    | '.'? digits=(INTEGER | DECIMAL | SUFFIXED_NUMBER)                         # number
    | STRING+                                                                   # string
    | CHARSET (STRING | HEX)                                                    # encodedString
    | word=(NULL | TRUE | FALSE)                                                # constant
    | kind=(DATE | TIMESTAMP | TIMESTAMPLOCALTZ) STRING                         # typedLiteral
    | CASE subject=expression? when+ (ELSE otherwise=expression)? END           # case
    | CAST '(' expression AS type (FORMAT STRING)? ')'                          # cast
    | EXISTS subquery                                                           # exists
    | subquery                                                                  # scalarQuery
    | '(' field (',' field)* ')'                                                # parenthesized
    | call                                                                      # functionCall
    | (CURRENT_DATE | CURRENT_TIMESTAMP)                                        # clock
    | identifier                                                                # name
    | '*'                                                                       # star
    | '?'                                                                       # parameter
    ;

field : expression alias? ;

when : WHEN expression THEN expression ;

intervalUnit
    : YEAR TO MONTH | DAY TO SECOND
    | YEAR | YEARS | MONTH | MONTHS | WEEK | WEEKS | DAY | DAYS
    | HOUR | HOURS | MINUTE | MINUTES | SECOND | SECONDS
    ;

// The words between arguments belong to extract, substring, trim and floor.
call
    : functionName
      ( '(' (ALL | DISTINCT | side=(LEADING | TRAILING | BOTH))? expressions?
        (FROM origin=expression (FOR length=expression)? | TO unit=identifier)? nullTreatment? ')'
      | subquery
      )
      nullTreatment? (WITHIN GROUP '(' orderBy ')')? (FILTER '(' where ')')? (OVER window)?
    ;

functionName
    : qualifiedName
    | IF | MAP | GROUPING | LEFT | RIGHT | LIKE | RLIKE | REGEXP | CURRENT_DATE | CURRENT_TIMESTAMP
    ;

nullTreatment : (IGNORE | RESPECT) NULLS ;

type
    : ARRAY '<' type '>'                                       # arrayType
    | MAP '<' type ',' type '>'                                # mapType
    | STRUCT '<' structField (',' structField)* '>'            # structType
    | UNIONTYPE '<' type (',' type)* '>'                       # unionType
    | TIMESTAMP (WITH LOCAL? | WITHOUT) TIME ZONE              # zonedType
    | name=(WORD | DATE | TIMESTAMP | TIMESTAMPLOCALTZ) PRECISION?
      ('(' INTEGER (',' INTEGER)? ')')?                        # namedType
    ;

structField : identifier ':' type comment? ;

// Definitions

definition
    : CREATE database ifNotExists? identifier comment? location?
      (MANAGEDLOCATION managed=STRING)? (WITH DBPROPERTIES properties)?        # createDatabase
    | DROP database ifExists? identifier (RESTRICT | CASCADE)?                 # dropDatabase
    | ALTER database identifier SET
      (DBPROPERTIES properties | OWNER principal | location | MANAGEDLOCATION STRING)
                                                                               # alterDatabase
    | CREATE TEMPORARY? (TRANSACTIONAL | EXTERNAL | MANAGED)* TABLE ifNotExists?
      name=qualifiedName (LIKE like=qualifiedName | tableElements)? tableClause* (AS query)?
                                                                               # createTable
    | CREATE (OR REPLACE)? VIEW ifNotExists? qualifiedName
      ('(' viewColumn (',' viewColumn)* ')')? comment? (PARTITIONED ON names)?
      (TBLPROPERTIES properties)? AS query                                     # createView
    | ALTER VIEW qualifiedName AS? query                                       # redefineView
    | ALTER (TABLE | VIEW) qualifiedName partitionSpec? alteration             # alterTable
    | ALTER TABLE qualifiedName partitionSpec? maintenance                     # maintainTable
    | DROP (TABLE | VIEW) ifExists? qualifiedName PURGE?                       # dropTable
    | ANALYZE TABLE qualifiedName partitionSpec? COMPUTE STATISTICS
      (NOSCAN | FOR COLUMNS (identifier (',' identifier)*)?)?                  # analyze
    | CREATE TEMPORARY? FUNCTION qualifiedName AS STRING
      (USING resource (',' resource)*)?                                        # createFunction
    | DROP TEMPORARY? FUNCTION ifExists? qualifiedName                         # dropFunction
    | RELOAD (FUNCTION | FUNCTIONS)?                                           # reload
    | CREATE TEMPORARY MACRO identifier
      '(' (columnDefinition (',' columnDefinition)*)? ')' expression           # createMacro
    | DROP TEMPORARY MACRO ifExists? identifier                                # dropMacro
    ;

tableElements : '(' tableElement (',' tableElement)* ')' ;

tableElement : tableConstraint | constrainedColumn ;

constrainedColumn : identifier type columnConstraint* (comment columnConstraint*)? ;

columnDefinition : identifier type comment? ;

columnConstraint
    : (CONSTRAINT identifier)?
      (NOT NULL | DEFAULT value | CHECK '(' expression ')' | PRIMARY KEY | UNIQUE | reference)
      constraintOption*
    ;

tableConstraint
    : (CONSTRAINT identifier)?
      (PRIMARY KEY names | UNIQUE names | FOREIGN KEY names reference | CHECK '(' expression ')')
      constraintOption*
    ;

reference : REFERENCES qualifiedName names ;

constraintOption : ENABLE | DISABLE | NOT? ENFORCED | VALIDATE | NOVALIDATE | RELY | NORELY ;

tableClause
    : comment
    | PARTITIONED BY (names | tableElements)
    | bucketing
    | skew
    | rowFormat
    | STORED AS fileFormat
    | STORED BY (handler=STRING | identifier) (WITH SERDEPROPERTIES properties)?
    | location
    | TBLPROPERTIES properties
    ;

bucketing
    : CLUSTERED BY names (SORTED BY '(' sortColumn (',' sortColumn)* ')')? INTO INTEGER BUCKETS
    ;

sortColumn : identifier (ASC | DESC)? (NULLS (FIRST | LAST))? ;

skew : SKEWED BY names ON '(' expressions ')' (STORED AS DIRECTORIES)? ;

rowFormat
    : ROW FORMAT SERDE serde=STRING (WITH SERDEPROPERTIES properties)?
    | ROW FORMAT DELIMITED delimiter*
    ;

delimiter
    : (FIELDS | COLLECTION ITEMS | MAP KEYS | LINES) TERMINATED BY STRING
    | ESCAPED BY STRING
    | NULL DEFINED AS STRING
    ;

fileFormat
    : INPUTFORMAT input=STRING OUTPUTFORMAT output=STRING (SERDE serde=STRING)?
    | identifier
    ;

viewColumn : identifier comment? ;

resource : kind=(JAR | FILE | ARCHIVE) STRING ;

alteration
    : RENAME TO partitionSpec                                                  # renamePartition
    | RENAME TO qualifiedName                                                  # rename
    | SET TBLPROPERTIES properties                                             # setProperties
    | UNSET (TBLPROPERTIES | SERDEPROPERTIES) ifExists? properties             # unsetProperties
    | SET OWNER principal                                                      # setOwner
    | ADD tableConstraint                                                      # addConstraint
    | DROP CONSTRAINT identifier                                               # dropConstraint
    | (skew | NOT SKEWED)                                                      # setSkew
    | UPDATE STATISTICS (FOR COLUMN identifier)? SET properties                # updateStatistics
    | TOUCH partitionSpec?                                                     # touch
    | (ADD | REPLACE) COLUMNS tableElements (CASCADE | RESTRICT)?              # setColumns
    | CHANGE COLUMN? old=identifier constrainedColumn (FIRST | AFTER after=identifier)?
      (CASCADE | RESTRICT)?                                                    # changeColumn
    | DROP COLUMN ifExists? identifier (CASCADE | RESTRICT)?                   # dropColumn
    | UPDATE COLUMNS (CASCADE | RESTRICT)?                                     # updateColumns
    | PARTITION COLUMN '(' columnDefinition ')'                                # partitionColumn
    | SET (SERDE STRING (WITH SERDEPROPERTIES properties)? | SERDEPROPERTIES properties)
                                                                               # setSerde
    | SET FILEFORMAT fileFormat                                                # setFileFormat
    | SET location                                                             # setLocation
    | (bucketing | NOT CLUSTERED)                                              # setBucketing
    | INTO INTEGER BUCKETS                                                     # setBucketCount
    | NOT SORTED                                                               # notSorted
    | ADD ifNotExists? newPartition (','? newPartition)*                       # addPartitions
    | DROP ifExists? partitionSpec (','? partitionSpec)* (IGNORE PROTECTION)? PURGE?
                                                                               # dropPartitions
    | EXCHANGE partitionSpec WITH TABLE qualifiedName                          # exchangePartitions
    ;

maintenance
    : CONCATENATE
    | RECOVER PARTITIONS
    | COMPACT STRING (AND WAIT)? (WITH OVERWRITE TBLPROPERTIES properties)?
    ;

newPartition : partitionSpec location? ;

// SHOW and DESCRIBE

inspection
    : SHOW (DATABASES | SCHEMAS) pattern?                                      # showDatabases
    | SHOW EXTENDED? TABLES inDatabase? (WHERE identifier EQUAL STRING | pattern)? # showTables
    | SHOW MATERIALIZED? VIEWS inDatabase? pattern?                            # showViews
    | SHOW SORTED? COLUMNS (FROM | IN) qualifiedName inDatabase? pattern?      # showColumns
    | SHOW PARTITIONS qualifiedName partitionSpec? where? orderBy? limit?      # showPartitions
    | SHOW TABLE EXTENDED inDatabase? pattern partitionSpec?                   # showTableStatus
    | SHOW TBLPROPERTIES qualifiedName ('(' STRING ')')?                       # showProperties
    | SHOW CREATE TABLE qualifiedName                                          # showCreateTable
    | SHOW CREATE database identifier                                          # showCreateDatabase
    | SHOW FUNCTIONS pattern?                                                  # showFunctions
    | (DESCRIBE | DESC) database EXTENDED? identifier                          # describeDatabase
    | (DESCRIBE | DESC) FUNCTION EXTENDED? (qualifiedName | symbol=.)          # describeFunction
    | (DESCRIBE | DESC) (EXTENDED | FORMATTED)? qualifiedName
      (partitionSpec columnPath? | columnPath partitionSpec?)?                 # describeTable
    ;

inDatabase : (FROM | IN) identifier ;

pattern : LIKE? (STRING | identifier) ;

columnPath : identifier ('.' (identifier | PATH_STEP))* ;

// Files

fileStatement
    : LOAD DATA LOCAL? INPATH path=STRING OVERWRITE? INTO TABLE qualifiedName partitionSpec?
      (INPUTFORMAT input=STRING SERDE serde=STRING)?                           # load
    | TRUNCATE TABLE? qualifiedName partitionSpec? FORCE?                      # truncate
    | MSCK REPAIR? TABLE qualifiedName partitionSpec?
      ((ADD | DROP | SYNC) PARTITIONS partitionSpec?)?                         # checkPartitions
    | EXPORT TABLE qualifiedName partitionSpec? TO STRING                      # exportTable
    | IMPORT (EXTERNAL? TABLE qualifiedName partitionSpec?)? FROM STRING location? # importTable
    ;

// Sessions and transactions

controlStatement
    : USE identifier                                                           # use
    | SET TIME ZONE (LOCAL | STRING)                                           # setTimeZone
    | SHOW CONF STRING                                                         # showConf
    | KILL QUERY STRING+                                                       # killQuery
    | (START TRANSACTION | BEGIN TRANSACTION?) (transactionMode (',' transactionMode)*)?
                                                                               # startTransaction
    | (COMMIT | ROLLBACK) WORK?                                                # endTransaction
    | SET AUTOCOMMIT (TRUE | FALSE)                                            # setAutocommit
    | SHOW TRANSACTIONS                                                        # showTransactions
    | ABORT (TRANSACTIONS | COMPACTIONS) INTEGER (','? INTEGER)*               # abort
    | SHOW COMPACTIONS (database identifier | qualifiedName partitionSpec?)?
      (TYPE kind=STRING)? (STATUS status=STRING)?                              # showCompactions
    | SHOW LOCKS (database identifier | qualifiedName partitionSpec?)? EXTENDED? # showLocks
    ;

transactionMode : ISOLATION LEVEL SNAPSHOT | READ (ONLY | WRITE) ;

// Roles and privileges

accessStatement
    : (CREATE | DROP | SET) ROLE identifier                                    # roleCommand
    | SET ROLE ALL                                                             # allRoles
    | GRANT privileges securable? TO principals (WITH GRANT OPTION)?           # grant
    | REVOKE (GRANT OPTION FOR)? privileges securable? FROM principals         # revoke
    | GRANT roles TO principals (WITH ADMIN OPTION)?                           # grantRoles
    | REVOKE (ADMIN OPTION FOR)? roles FROM principals                         # revokeRoles
    | SHOW CURRENT? ROLES                                                      # showRoles
    | SHOW ROLE GRANT principal                                                # showRoleGrants
    | SHOW PRINCIPALS identifier                                               # showPrincipals
    | SHOW GRANT principal? (ON ALL | securable)?                              # showGrants
    ;

privileges : privilege (',' privilege)* ;

privilege
    : kind=(ALL | ALTER | CREATE | DELETE | DROP | EXECUTE | INSERT | LOCK | SELECT
      | SHOW_DATABASE | UPDATE)
      PRIVILEGES? names?
    ;

securable
    : ON database identifier
    | ON URI STRING
    | ON SERVER identifier?
    | ON TABLE? qualifiedName
    ;

roles : ROLE? identifier (',' identifier)* ;

principals : principal (',' principal)* ;

principal : kind=(USER | GROUP | ROLE)? (identifier | STRING) ;

// Shared parts

database : DATABASE | SCHEMA ;

ifExists : IF EXISTS ;

ifNotExists : IF NOT EXISTS ;

comment : COMMENT STRING ;

location : LOCATION STRING ;

properties : '(' (property (',' property)*)? ')' ;

property : key=STRING (EQUAL text=STRING)? ;

partitionSpec : PARTITION '(' partitionEntry (',' partitionEntry)* ')' ;

partitionEntry : identifier (comparator value)? ;

names : '(' identifier (',' identifier)* ')' ;

qualifiedName : identifier ('.' identifier)? ;

alias : AS identifier | bareAlias ;

// As an alias with no AS, one of these would silently turn a join into another kind.
identifier : bareAlias | ANTI | NATURAL | SEMI ;

bareAlias
    : WORD | QUOTED_NAME
    | ABORT | ADD | ADMIN | AFTER | ALTER | ANALYZE | ARCHIVE | ARRAY | ASC | AST | AUTHORIZATION
    | AUTOCOMMIT | BEGIN | BUCKET | BUCKETS | CASCADE | CBO | CHANGE | CHECK | CLUSTER | CLUSTERED
    | COLLECTION | COLUMNS | COMMENT | COMMIT | COMPACT | COMPACTIONS | COMPUTE | CONCATENATE | CONF
    | COST | CURRENT | DATA | DATABASES | DATE | DAY | DAYS | DBPROPERTIES | DDL | DEBUG | DEFAULT
    | DEFINED | DELETE | DELIMITED | DEPENDENCY | DESC | DESCRIBE | DETAIL | DIRECTORIES | DIRECTORY
    | DISABLE | DISTRIBUTE | DROP | ENABLE | ENFORCED | ESCAPED | EXCHANGE | EXECUTE
    | EXPLAIN | EXPORT
    | EXPRESSION | EXTERNAL | FIELDS | FILE | FILEFORMAT | FILTER | FIRST | FOLLOWING | FORCE
    | FORMAT | FORMATTED | FUNCTIONS | GRANT | HOUR | HOURS | IGNORE | IMPORT | INPATH | INPUTFORMAT
    | ISOLATION | ITEMS | JAR | JOINCOST | KEY | KEYS | KILL | LAST | LEVEL | LIMIT | LINES | LOAD
    | LOCAL | LOCATION | LOCK | LOCKS | LOGICAL | MACRO | MANAGED | MANAGEDLOCATION | MATCHED
    | MATERIALIZED | MERGE | MINUTE | MINUTES | MONTH | MONTHS | MSCK | NORELY | NOSCAN | NOVALIDATE
    | NULLS | OF | OFFSET | ONLY | OPERATOR | OPTION | OUT | OUTPUTFORMAT | OVERWRITE | OWNER
    | PARTITIONED | PARTITIONS | PERCENT | PRECEDING | PRECISION | PRINCIPALS | PRIVILEGES
    | PROTECTION | PURGE | QUERY | RANGE | READ | RECORDREADER | RECORDWRITER | RECOVER | REFERENCES
    | RELOAD | RELY | RENAME | REOPTIMIZATION | REPAIR | REPLACE | RESPECT | RESTRICT | REVOKE
    | ROLE | ROLES | ROLLBACK | ROWS | SCHEMA | SCHEMAS | SECOND | SECONDS | SERDE | SERDEPROPERTIES
    | SERVER | SETS | SHOW | SHOW_DATABASE | SKEWED | SNAPSHOT | SORT | SORTED | START | STATISTICS
    | STATUS | STORED | STRUCT | SUMMARY | SYNC | TABLES | TBLPROPERTIES | TEMPORARY | TERMINATED
    | TIME | TIMESTAMP | TIMESTAMPLOCALTZ | TOUCH | TRANSACTION | TRANSACTIONAL | TRANSACTIONS
    | TRUNCATE | TYPE | UNBOUNDED | UNIONTYPE | UNKNOWN | UNSET | UPDATE | URI | USE | USER
    | VALIDATE | VECTORIZATION | VIEW | VIEWS | WAIT | WEEK | WEEKS | WITHIN | WITHOUT | WORK
    | WRITE | YEAR | YEARS | ZONE
    ;

// Lexer

EQUAL : '=' | '==' ;

NOT_EQUAL : '<>' | '!=' ;

BANG : '!' ;

SEMICOLON : ';' ;

OPEN : '(' ;

CLOSE : ')' ;

COMMA : ',' ;

DOT : '.' ;

COLON : ':' ;

INTEGER : DIGITS ;

DECIMAL : DIGITS ('.' DIGITS? EXPONENT? | EXPONENT) ;

SUFFIXED_NUMBER : DIGITS [YSL] | DIGITS ('.' DIGITS?)? EXPONENT? ('BD' | 'D') ;

// Only an encoded string has these, and Tokenizer makes names of any others.
CHARSET : '_' ('UTF' '-'? ('8' | '16' ('BE' | 'LE')?) | 'ISO-8859-' DIGITS | 'US-ASCII' | 'GBK') ;

HEX : '0X' [0-9A-F]+ ;

WORD : ([A-Z0-9_] | FOREIGN_LETTER)+ ;

QUOTED_NAME : '`' (~'`' | '``')* '`' ;

STRING : '\'' (~['\\] | '\\' .)* '\'' | '"' (~["\\] | '\\' .)* '"' ;

PATH_STEP : '$' ('ELEM' | 'KEY' | 'VALUE') '$' ;

LINE_COMMENT : '--' ~[\r\n]* -> channel(HIDDEN) ;

BLOCK_COMMENT : '/*' .*? '*/' -> channel(HIDDEN) ;

// With the byte-order mark, and the spaces that come along from web pages and CJK keyboards.
SPACE : [ \t\r\n\f\u00A0\u2000-\u200B\u202F\u3000\uFEFF]+ -> skip ;

UNCLOSED
    : '\'' (~['\\] | '\\' .)* '\\'? EOF
    | '"' (~["\\] | '\\' .)* '\\'? EOF
    | '`' (~'`' | '``')* EOF
    | '/*' (~'*' | '*'+ ~[*/])* '*'* EOF
    ;

STRAY : . ;

fragment DIGITS : [0-9]+ ;

fragment EXPONENT : 'E' [+-]? DIGITS ;

fragment FOREIGN_LETTER options { caseInsensitive = false; }
    : [\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u1FFF\u3040-\uD7FF]
    ;
