# A MySQL server on loopback, for the metastore's tests. With it they may not be skipped.

if [[ ! -x $CI_TOOLS/mysql/bin/mysqld ]]; then
  micromamba create -qy -p "$CI_TOOLS/mysql" -c conda-forge mysql-server
fi
export SKEP_TEST_MYSQLD=$CI_TOOLS/mysql/bin/mysqld

mysql_port=23306
while (: <>"/dev/tcp/127.0.0.1/$mysql_port") 2>/dev/null; do
  mysql_port=$((mysql_port + 1))
done
mysql_options=(--no-defaults --user="$(id -un)" --datadir="$CI_WORK/mysql" --log-error="$CI_WORK/mysql.log")
"$SKEP_TEST_MYSQLD" "${mysql_options[@]}" --initialize-insecure
"$SKEP_TEST_MYSQLD" "${mysql_options[@]}" --bind-address=127.0.0.1 --port="$mysql_port" \
  --socket="$CI_WORK/mysql.sock" --mysqlx=OFF --skip-log-bin --performance-schema=OFF &
mysql_pid=$!
on_exit "kill $mysql_pid && wait $mysql_pid"

until grep -q 'ready for connections' "$CI_WORK/mysql.log"; do
  kill -0 "$mysql_pid" || { cat "$CI_WORK/mysql.log"; exit 1; }
  sleep 0.2
done
export SKEP_TEST_MYSQL_URL="jdbc:mysql://127.0.0.1:$mysql_port/?user=root"
