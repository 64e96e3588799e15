"""Sending and receiving the protocol's messages."""

import contextlib
import select
import struct
from typing import IO, Any

import msgspec

from autograder.sandbox.protocol import (
    MAX_REPLY,
    MAX_REQUEST,
    REPLIES,
    REQUESTS,
    Broken,
    Crossing,
    FromPlainTest,
    Gone,
    encode,
)


class Channel:
    """Messages, each after its length, over a pair of pipes."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes], trusted: bool) -> None:
        self.incoming, self.outgoing = incoming, outgoing
        # An executor with messages of its own replaces the decoder and the size limit.
        self.decoder: msgspec.msgpack.Decoder[Any] = REQUESTS if trusted else REPLIES
        self.limit = MAX_REQUEST if trusted else MAX_REPLY
        self._sending = self._receiving = self._gone = False

    def send(self, *messages: object) -> None:
        frames = [struct.pack("<I", len(data)) + data for data in map(encode, messages)]
        self._sending = True
        try:
            self.outgoing.write(b"".join(frames))
            self.outgoing.flush()
        except (OSError, ValueError) as error:
            self._gone = True
            raise Gone from error
        finally:
            self._sending = False

    def _read(self, size: int) -> bytes:
        data = self.incoming.read(size)
        if len(data) < size:
            raise EOFError
        return data

    def receive(self) -> object:
        self._receiving = True
        try:
            (size,) = struct.unpack("<I", self._read(4))
            if size > self.limit:
                raise ValueError("too long")
            message: object = self.decoder.decode(self._read(size))
        except EOFError as error:
            self._gone = True
            raise Gone from error
        except Exception as error:
            raise Broken from error
        finally:
            self._receiving = False
        return message

    def exchange(self, data: bytes) -> bytes:
        """For a worker or a tester: send a message of `boundary/`, and return the next one."""
        self.send(Crossing(data))
        reply = self.receive()
        assert isinstance(reply, Crossing | FromPlainTest)
        return reply.data

    def is_waiting(self) -> bool:
        """Whether this side is waiting for the other. For another thread to ask, not on Windows."""
        if self._gone:  # Then it waits for the other's process to end.
            return True
        if self._sending:
            return not select.select([], [self.outgoing], [], 0)[1]
        return self._receiving and not select.select([self.incoming], [], [], 0)[0]

    def close(self) -> None:
        for pipe in (self.outgoing, self.incoming):
            with contextlib.suppress(OSError):  # Bytes were left for a reader that has gone.
                pipe.close()
