"""Cuts a large text with Spark: spark-submit spark.py INPUT OUTPUT_FOLDER [COMMAND]

Each partition is piped through one `qieci cut`, which writes a line for each line that it reads.
"""

import sys

from pyspark import SparkContext

source, destination = sys.argv[1:3]
command = sys.argv[3] if len(sys.argv) > 3 else "qieci cut"

with SparkContext(appName="qieci") as spark:
    # Without checkCode, a command that fails would drop its partition's lines in silence.
    spark.textFile(source).pipe(command, checkCode=True).saveAsTextFile(destination)
