"""Usage: peak_memory.py MEGABYTES PROGRAM. Fails if PROGRAM's peak RSS exceeds MEGABYTES."""

import resource
import subprocess
import sys

subprocess.run(sys.argv[2:], check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
if peak > int(sys.argv[1]):
    sys.exit(f"the program's peak was {peak:.0f} MB")
