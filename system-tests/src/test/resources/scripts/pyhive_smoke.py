"""PyHive, and its SQLAlchemy dialect. Arguments: the binary port and the HTTP port."""

import datetime
import decimal
import sys

import sqlalchemy
from pyhive import exc, hive
from TCLIService.ttypes import TOperationState

port, http_port = map(int, sys.argv[1:])

for options in [
    {"port": port},
    {"port": port, "auth": "NOSASL"},
    {"port": http_port, "scheme": "http", "auth": "BASIC", "password": "x"},
]:
    with hive.connect("127.0.0.1", username="mira", configuration={"my.key": "a"}, **options) as connection:
        cursor = connection.cursor()
        cursor.execute("select * from harvest where crop in (%s, %s) order by kilos desc nulls last", ("李", "fig"))
        assert cursor.description[2][:2] == ("harvest.price", "DECIMAL_TYPE"), cursor.description
        rows = cursor.fetchall()
        assert rows == [
            ("李", 120, decimal.Decimal("1.50"), datetime.datetime(2024, 9, 15, 8), True, '["a","b"]', 2024),
            ("fig", None, None, None, None, None, 2024),
        ], rows

        cursor.execute("select i, '${hiveconf:my.key}' from numbers order by i", async_=True)
        while cursor.poll().operationState != TOperationState.FINISHED_STATE:
            pass
        assert cursor.fetchall() == [(i, "a") for i in range(25000)]
        assert any("Executing command" in line for line in cursor.fetch_logs())

        try:
            cursor.execute("selec 1")
            raise AssertionError("a syntax error was accepted")
        except exc.OperationalError as error:
            assert "ParseException" in str(error)

engine = sqlalchemy.create_engine(f"hive://mira@127.0.0.1:{port}/default")
inspector = sqlalchemy.inspect(engine)
assert "default" in inspector.get_schema_names()
assert "harvest" in inspector.get_table_names()
assert not inspector.has_table("absent")
assert not inspector.has_table("absent", schema="default")

harvest = sqlalchemy.Table("harvest", sqlalchemy.MetaData(), autoload_with=engine)
assert harvest.columns.keys() == ["crop", "kilos", "price", "picked", "ripe", "tags", "year"], harvest.columns.keys()
assert [index.columns.keys() for index in harvest.indexes] == [["year"]]
with engine.connect() as connection:
    assert connection.execute(sqlalchemy.select(harvest.c.crop).where(harvest.c.kilos > 100)).scalar_one() == "李"

print("ok")
