"""Runs a program with a pipe as its standard output, and sends it a signal once it has printed.

Prints the output, or a summary of it, and then how the program ended.
"""

import argparse
import fcntl
import signal
import struct
import subprocess
import termios
import time
from typing import IO

MAX_OUTPUT_SIZE = 64 << 20


def get_unread_size(pipe: IO[bytes]) -> int:
    return int(struct.unpack("i", fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)))[0])


def wait_until_full(pipe: IO[bytes]) -> None:
    # The last page of each write may be partly empty.
    while get_unread_size(pipe) < fcntl.fcntl(pipe, fcntl.F_GETPIPE_SZ) // 2:
        time.sleep(0.01)


def read_until(pipe: IO[bytes], marker: bytes) -> bytes:
    output = bytearray()
    while not output.endswith(marker) and len(output) < MAX_OUTPUT_SIZE and (byte := pipe.read(1)):
        output += byte
    return bytes(output)


def describe_count(output: bytes) -> str:
    expected = b"".join(b"%d\n" % number for number in range(output.count(b"\n") + 1))
    return "consecutive numbers" if output and expected.startswith(output) else "wrong output"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("signal", type=lambda name: signal.Signals[name])
    parser.add_argument("program")
    parser.add_argument("--after", help="the text to wait for (default: a full pipe)")
    parser.add_argument("--counts", action="store_true", help="expect the lines 0, 1, 2, ...")
    parser.add_argument("--stall", action="store_true", help="read only after the program ends")
    options = parser.parse_args()

    # On the timeout, SIGALRM raises KeyboardInterrupt, so that the program is killed below.
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.alarm(50)
    process = subprocess.Popen([options.program], stdout=subprocess.PIPE)
    assert process.stdout
    try:
        output = b""
        if options.after:
            output = read_until(process.stdout, options.after.encode())
        else:
            wait_until_full(process.stdout)
        process.send_signal(options.signal)
        process.send_signal(options.signal)  # As `timeout` does.
        if options.stall:
            process.wait()
        output += process.stdout.read(MAX_OUTPUT_SIZE)
        status = process.wait()
    finally:
        process.kill()
    print(describe_count(output) if options.counts else output.decode())
    print(signal.Signals(-status).name if status < 0 else f"status {status}")


if __name__ == "__main__":
    main()
