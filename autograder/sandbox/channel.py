"""Sending and receiving the protocol's messages."""

import contextlib
import select
import struct
from typing import IO, Any, Protocol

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


class MessageDecoder(Protocol):
    """Turns a message's bytes into the message, as msgspec's decoders do."""

    def decode(self, data: bytes, /) -> Any:
        """Deserialise one message from `data`. Any exception means that `data` is invalid."""


class Channel:
    """Sends and receives length-prefixed messages over a pair of pipes.

    `trusted` says that the other end is the judge. Otherwise the other end is a worker, and only
    small replies are accepted from it.
    """

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes], trusted: bool) -> None:
        self.incoming, self.outgoing = incoming, outgoing
        # An executor with messages of its own replaces the decoder and the size limit.
        self.decoder: MessageDecoder = REQUESTS if trusted else REPLIES
        self.limit = MAX_REQUEST if trusted else MAX_REPLY
        self._sending = self._receiving = self._gone = False

    def send(self, *messages: object) -> None:
        """Serialise the messages and write them in one go. Raise `Gone` if the pipe is closed."""
        frames = [x for data in map(encode, messages) for x in (struct.pack("<I", len(data)), data)]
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
        """Read exactly `size` bytes. Raise `EOFError` if the pipe ends first."""
        data = self.incoming.read(size)
        if len(data) < size:
            raise EOFError
        return data

    def receive(self) -> object:
        """Wait for the next message, and return it.

        Raise `Gone` if the pipe is closed, and `Broken` if the message is too long or invalid.
        """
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
        """Send a serialised boundary message to the judge, and return the one that comes back."""
        self.send(Crossing(data))
        reply = self.receive()
        assert isinstance(reply, Crossing | FromPlainTest)
        return reply.data

    def is_waiting(self) -> bool:
        """Return whether this end is blocked until the other end reads, writes or exits.

        The watchdog's thread calls this. It does not work on Windows.
        """
        if self._gone:  # Then it waits for the other's process to end.
            return True
        if self._sending:
            return not select.select([], [self.outgoing], [], 0)[1]
        return self._receiving and not select.select([self.incoming], [], [], 0)[0]

    def close(self) -> None:
        """Close both pipes, and drop any bytes that were not sent."""
        for pipe in (self.outgoing, self.incoming):
            with contextlib.suppress(OSError):  # Bytes were left for a reader that has gone.
                pipe.close()
