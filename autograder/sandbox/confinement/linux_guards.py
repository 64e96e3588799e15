"""The guards on Linux. They are prepared once in the warm parent and applied in each worker."""

import ctypes
import errno
import fcntl
import os
import resource
import shutil
import signal
import socket
import tempfile
import termios
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psutil
import py_landlock as landlock
from py_landlock import AccessFs
from py_landlock.abi import get_supported_fs

from autograder.sandbox.confinement.readable import package_folders
from autograder.sandbox.confinement.shared_guards import (
    adapt_to_guards,
    limits_on_files,
    lower_limits,
)
from autograder.sandbox.protocol import Guards, Setup

PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 4, 22, 38
SECCOMP_MODE_FILTER, CAPABILITY_VERSION, CLONE_THREAD = 2, 0x20080522, 0x10000
HARMLESS_CALLS = """
    read readv pread64 write writev pwrite64 lseek close dup dup2 dup3 ftruncate fsync pipe pipe2
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64
    getcwd chdir unlink unlinkat rename renameat renameat2 mkdir mkdirat rmdir fchdir
    brk mmap munmap mremap mprotect madvise
    futex set_robust_list rseq sched_yield sched_getaffinity exit exit_group restart_syscall
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack
    clock_gettime clock_getres gettimeofday time times getrusage
    nanosleep clock_nanosleep pause select pselect6 poll ppoll
    getpid gettid getuid geteuid getgid getegid getrandom uname sysinfo
"""
# For SQLite, timers and asyncio, whose one pair of sockets leads nowhere but to itself.
LIBRARY_CALLS = """
    fdatasync statfs fstatfs umask getppid alarm setitimer getitimer
    epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 sendto recvfrom getsockname
"""
libc = ctypes.CDLL(None, use_errno=True)


def _raise_on_error(result: int) -> None:
    """Raise `OSError` with the current errno if a C function's `result` is not zero."""
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _prctl(option: int, value: int, address: int = 0) -> None:
    """Call Linux's `prctl` on this process, and raise `OSError` if it fails."""
    _raise_on_error(libc.prctl(option, *map(ctypes.c_ulong, (value, address, 0, 0))))


def _file_rules(readable: list[Path], scratch: Path, libraries: bool) -> landlock.RulesetFd:
    """Return a Landlock ruleset that allows reading `readable`, and writing in `scratch`.

    No links or devices can be made. With `libraries`, the package folders can be listed too.
    """
    handled = get_supported_fs(landlock.get_abi_version())
    ruleset = landlock.create_ruleset(landlock.RulesetAttr(handled, 0, 0))
    read = AccessFs.READ_FILE | AccessFs.READ_DIR
    write = AccessFs.WRITE_FILE | AccessFs.TRUNCATE
    rules = {path: read if path.is_dir() else AccessFs.READ_FILE for path in readable}
    if libraries:  # Libraries look up each other's versions.
        rules |= dict.fromkeys(package_folders(), AccessFs.READ_DIR)
    rules[Path(os.devnull)] = AccessFs.READ_FILE | write
    rules[scratch] = read | write | AccessFs.MAKE_REG | AccessFs.REMOVE_FILE
    rules[scratch] |= AccessFs.MAKE_DIR | AccessFs.REMOVE_DIR | AccessFs.REFER
    for path, access in rules.items():
        descriptor = os.open(path, os.O_PATH)
        landlock.add_rule(ruleset, landlock.PathBeneathAttr(access & handled, descriptor))
        os.close(descriptor)
    return ruleset


def _move_by_copying(source: Path, target: Path) -> None:
    """Move a file or folder by copying and deleting it. Raise the errors that `rename` would."""
    if source.is_dir():
        if target.exists():
            target.rmdir()
        target.mkdir()
        for entry in list(source.iterdir()):
            _move_by_copying(entry, target / entry.name)
        source.rmdir()
    else:
        shutil.copyfile(source, target)
        source.unlink()


def _between_folders(rename: Callable[..., None]) -> Callable[..., None]:
    """Return a version of `os.rename` or `os.replace` that copies where the kernel will not move.

    Before Linux 5.19, Landlock refuses every move to another folder, with `EXDEV`. The copy is
    subject to the same guards as any other writing.
    """

    def moving(src: Any, dst: Any, **folders: int | None) -> None:
        try:
            rename(src, dst, **folders)
        except OSError as error:
            if error.errno != errno.EXDEV or any(folders.values()):
                raise
            _move_by_copying(Path(os.fsdecode(src)), Path(os.fsdecode(dst)))

    return moving


def _call_filter(libraries: bool) -> bytes:
    """Return the compiled seccomp filter, which refuses every system call that it does not list.

    It allows no sockets, new processes, signals, ptrace or chmod. With `libraries`, it allows
    timers, file locks and a socket pair. `libraries` says that notebooks may use more than NumPy
    and matplotlib.
    """
    # Imported here, as it needs libseccomp.
    from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg, Attr, SyscallFilter

    calls = SyscallFilter(ERRNO(errno.EPERM))
    calls.set_attr(Attr.CTL_OPTIMIZE, 2)  # As a tree, which the kernel loads faster.
    for name in HARMLESS_CALLS.split():
        calls.add_rule(ALLOW, name)
    for name, flags in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
        calls.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            calls.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
        calls.add_rule(ALLOW, "fcntl", Arg(1, EQ, command))
    calls.add_rule(ALLOW, "ioctl", Arg(1, EQ, termios.FIOCLEX))
    calls.add_rule(ALLOW, "prlimit64", Arg(0, EQ, 0), Arg(2, EQ, 0))
    calls.add_rule(ALLOW, "clone", Arg(0, MASKED_EQ, CLONE_THREAD, CLONE_THREAD))
    calls.add_rule(ERRNO(errno.ENOSYS), "clone3")  # Its flags cannot be seen; libc then uses clone.
    if libraries:
        for name in LIBRARY_CALLS.split():
            calls.add_rule(ALLOW, name)
        for command in (fcntl.F_SETFL, fcntl.F_GETLK, fcntl.F_SETLK):
            calls.add_rule(ALLOW, "fcntl", Arg(1, EQ, command))
        calls.add_rule(ALLOW, "ioctl", Arg(1, EQ, termios.FIONBIO))
        calls.add_rule(ALLOW, "socketpair", Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM))
    with tempfile.TemporaryFile() as file:
        calls.export_bpf(file)
        file.seek(0)
        return file.read()


class FilterProgram(ctypes.Structure):
    """The kernel's `struct sock_fprog`, which points to a compiled seccomp filter."""

    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


class Confinement:
    """Linux's guards for one `Setup`, built once in the warm parent for each worker to apply."""

    def __init__(self, setup: Setup, readable: list[Path], scratch: Path) -> None:
        guards = setup.guards or Guards()
        self.guards, self.libraries = guards, setup.uses_libraries
        self.ruleset = _file_rules(readable, scratch, self.libraries) if guards.files else None
        self.program = None
        if guards.system_calls:
            instructions = _call_filter(self.libraries)
            self.program = FilterProgram(len(instructions) // 8, instructions)
        memory = psutil.Process().memory_info().vms + setup.limits.memory_mb * 2**20
        self.limits = {resource.RLIMIT_AS: memory, **limits_on_files(setup)}
        adapt_to_guards()
        if guards.files and AccessFs.REFER not in get_supported_fs(landlock.get_abi_version()):
            vars(os).update(
                rename=_between_folders(os.rename), replace=_between_folders(os.replace)
            )
        if guards.spare_uid is not None:
            os.chown(scratch, guards.spare_uid, guards.spare_uid)

    def apply(self, parent: int) -> None:
        """Confine this process irreversibly, and have it killed when the process `parent` dies.

        The process must still have a single thread.
        """
        if self.guards.resources:
            lower_limits(self.limits)
        if (uid := self.guards.spare_uid) is not None:
            os.setgroups([])
            os.setgid(uid)
            os.setuid(uid)
        elif self.guards.privileges:
            header = (ctypes.c_uint32 * 2)(CAPABILITY_VERSION, 0)
            _raise_on_error(libc.capset(header, (ctypes.c_uint32 * 6)()))
        _prctl(PR_SET_DUMPABLE, 0)
        _prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            raise ProcessLookupError("the warm parent has gone")
        _prctl(PR_SET_NO_NEW_PRIVS, 1)
        if self.ruleset is not None:
            if self.libraries:  # scikit-learn reads this. The rule holds while it is open.
                own = os.open("/proc/self/maps", os.O_PATH)
                landlock.add_rule(self.ruleset, landlock.PathBeneathAttr(AccessFs.READ_FILE, own))
            landlock.restrict_self(self.ruleset, None)
            os.close(self.ruleset)
        if self.program is not None:
            _prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(self.program))
