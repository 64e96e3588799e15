"""Runs in a worker before its own start, to change the profile that Seatbelt is given.

On Linux it also stands in for Apple's function: it reads the profile, and enforces it with
Landlock and seccomp. That tries our side of the call. It cannot show what Seatbelt itself does.
"""

import ctypes
import errno
import os
import re
import sys
from ctypes import POINTER, c_char_p, c_int, c_uint64

from autograder.sandbox.confinement import seatbelt

Function = ctypes.CFUNCTYPE(c_int, c_char_p, c_uint64, POINTER(c_char_p), POINTER(c_char_p))
CLONE_THREAD, PR_SET_NO_NEW_PRIVS = 0x10000, 38
UNKNOWN = b"unbound variable"


def parsed(profile, parameters):
    """Its rules as nested lists, with each parameter's value in its place."""
    lists = [[]]
    for token in re.findall(r';.*|#?"[^"]*"|[()]|[^\s()]+', profile):
        if token == "(":
            lists.append([])
        elif token == ")":
            done = lists.pop()
            lists[-1].append(parameters[done[1]] if done[0] == "param" else done)
        elif not token.startswith(";"):
            lists[-1].append(token.strip('"'))
    (rules,) = lists
    return rules


def matched(condition):
    """The paths under which a filter matches. As with Seatbelt, one through a link never does."""
    match condition:
        case ["subpath" | "literal", path]:
            return [path] if os.path.realpath(path) == path else []
        case ["target", "self"]:
            return ["/proc/self"]
        case ["require-all", first, *others]:
            left_out = [x[1][1] for x in others if x[0] == "require-not" and x[1][0] == "subpath"]
            if not left_out:
                return matched(first)
            entries = (entry.path for folder in matched(first) for entry in os.scandir(folder))
            return [x for x in entries if x not in left_out and not os.path.islink(x)]


def restrict_files(allowed):
    import py_landlock as landlock
    from py_landlock import AccessFs as Access
    from py_landlock.abi import get_supported_fs

    rights = {
        "file-read*": Access.READ_FILE | Access.READ_DIR,
        "process-info-pidinfo": Access.READ_FILE,
        "file-write-data": Access.WRITE_FILE | Access.TRUNCATE,
        "file-write-create": Access.MAKE_REG | Access.MAKE_DIR | Access.REFER,
        "file-write-unlink": Access.REMOVE_FILE | Access.REMOVE_DIR,
    }
    rights["file-write*"] = rights["file-write-data"] | rights["file-write-create"]
    handled = get_supported_fs(landlock.get_abi_version())
    ruleset = landlock.create_ruleset(landlock.RulesetAttr(handled, 0, 0))
    for operation, condition in allowed:
        for path in matched(condition) if operation in rights else []:
            access = rights[operation] & handled
            if not os.path.isdir(path):
                access &= Access.READ_FILE | rights["file-write-data"]
            elif condition[0] == "literal":
                access &= Access.READ_DIR
            descriptor = os.open(path, os.O_PATH)
            landlock.add_rule(ruleset, landlock.PathBeneathAttr(access, descriptor))
            if path != "/proc/self":  # Its rule holds while it is open.
                os.close(descriptor)
    seatbelt.libc.prctl(PR_SET_NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    landlock.restrict_self(ruleset, None)


def call_filter(operations):
    """As with Seatbelt, a socket can be made, and only its use is refused."""
    from pyseccomp import ALLOW, ERRNO, MASKED_EQ, NE, Arg, SyscallFilter

    calls = SyscallFilter(ALLOW)
    refused = [["execve"], ["kill"], ["chmod"], ["fchmodat"]]
    if "network*" not in operations:
        refused += [["connect"], ["bind"], ["sendto", Arg(4, NE, 0)]]
    if "process-fork" not in operations:
        refused += [["fork"], ["vfork"], ["clone", Arg(0, MASKED_EQ, CLONE_THREAD, 0)]]
    for call in refused:
        calls.add_rule(ERRNO(errno.EPERM), *call)
    calls.add_rule(ERRNO(errno.ENOSYS), "clone3")
    return calls


def stand_in(profile, flags, words, error):
    count = next(number for number in range(10**6) if words[number] is None)
    texts = [os.fsdecode(word) for word in words[:count]]
    version, *rules = parsed(profile.decode(), dict(zip(texts[::2], texts[1::2], strict=True)))
    if flags or version != ["version", "1"] or any(x[0] not in ("allow", "deny") for x in rules):
        error[0] = UNKNOWN
        return -1
    allowed = [
        (operation, condition)
        for verb, *parts in rules
        for operation in parts
        if verb == "allow" and isinstance(operation, str)
        for condition in [x for x in parts if isinstance(x, list)] or [["subpath", "/"]]
    ]
    if ["deny", "default"] in rules:
        calls = call_filter({operation for operation, _ in allowed})
        restrict_files(allowed)
        calls.load()
    return 0


def install(extra_rules, without):
    """`without` is the start of a rule that is to refuse instead of allow."""
    seatbelt.RULES = seatbelt.RULES.replace(without, without.replace("allow", "deny")) + extra_rules
    if sys.platform == "linux":
        seatbelt.libc.sandbox_init_with_parameters = Function(stand_in)
