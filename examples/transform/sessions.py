#!/usr/bin/env python3
"""A reducer. It reads (visitor, second) in order, and numbers each visitor's sessions."""
import itertools
import sys

GAP_SECONDS = 1800

rows = (line.rstrip("\n").split("\t") for line in sys.stdin)
for visitor, visits in itertools.groupby(rows, key=lambda row: row[0]):
    session, previous = 0, None
    for _, text in visits:
        second = int(text)
        if previous is None or second - previous > GAP_SECONDS:
            session += 1
        previous = second
        print(visitor, second, session, sep="\t")
