"""Runs a command whose standard output is a pipe that nobody reads, and prints its status."""

import os
import subprocess
import sys

reader, writer = os.pipe()
os.close(reader)
print("status", subprocess.run(sys.argv[1:], stdout=writer, timeout=60, check=False).returncode)
