"""impyla. Arguments: the binary port and the HTTP port."""

import datetime
import decimal
import sys

from impala.dbapi import connect
from impala.error import HiveServer2Error

port, http_port = map(int, sys.argv[1:])
login = {"auth_mechanism": "PLAIN", "user": "mira", "password": "x"}

for options in [
    {"port": port},
    {"port": port, **login},
    {"port": http_port, "use_http_transport": True, "http_path": "cliservice", **login},
]:
    with connect("127.0.0.1", database="default", **options) as connection, connection.cursor() as cursor:
        assert cursor.ping()
        # Over HTTP, a request this long is sent with Expect: 100-continue.
        cursor.execute("select crop, price, picked, ripe from harvest order by kilos desc nulls last" + " " * 2000)
        rows = cursor.fetchall()
        assert rows == [
            ("李", decimal.Decimal("1.50"), datetime.datetime(2024, 9, 15, 8), True),
            ("fig", None, None, None),
        ], rows
        assert "Executing command" in cursor.get_log()

        cursor.execute("select i from numbers order by i")
        assert cursor.fetchall() == [(i,) for i in range(25000)]

        assert cursor.table_exists("harvest", "default")
        assert ("kilos", "INT") in cursor.get_table_schema("harvest", "default")

        try:
            cursor.execute("select * from absent")
            raise AssertionError("a missing table was accepted")
        except HiveServer2Error as error:
            assert "Table not found" in str(error)

print("ok")
