"""Joins a terminal to a server through the telnetlib3 library, with its defaults.

Unlike telnetlib3-client, the library keeps to ASCII until binary mode is agreed.
"""

import asyncio
import sys

import telnetlib3


async def relay(host: str, port: int) -> None:
    reader, writer = await telnetlib3.open_connection(host, port)
    assert isinstance(writer, telnetlib3.TelnetWriterUnicode)

    def send_line() -> None:
        writer.write(sys.stdin.readline().rstrip("\n") + "\r\n")

    asyncio.get_running_loop().add_reader(sys.stdin, send_line)
    while text := await reader.read(4096):
        print(text, end="", flush=True)


asyncio.run(relay(sys.argv[1], int(sys.argv[2])))
