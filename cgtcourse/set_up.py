"""The code that an exercise rests on, found by following names. Nothing is run."""

import ast
from collections.abc import Iterable
from contextlib import suppress

from cgtlib.check.notebook_reading import parsed

Definitions = dict[str, list[ast.stmt]]
_CHANGING = ("add", "append", "extend", "insert", "setdefault", "update")


def definitions(cells: Iterable[str]) -> Definitions:
    """Return the statements that set each name, in order. An import is not among them."""
    found: Definitions = {}
    for code in cells:
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            for statement in parsed(code).body:
                for name in names_set(statement):
                    found.setdefault(name, []).append(statement)
    return found


def names_set(node: ast.AST) -> set[str]:
    """Return the names that a statement binds, or whose contents it may change.

    >>> sorted(names_set(ast.parse("a = b; c[d] = 1; e.append(f); g(h); [i for i in j]")))
    ['a', 'c', 'e']
    """
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
            return {name}
        case ast.Subscript(ast.Name(name), ctx=ast.Store()):
            return {name}
        case ast.Attribute(ast.Name(name), ctx=ast.Store()):
            return {name}
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), method))) if method in _CHANGING:
            return {name}
        case ast.comprehension():
            return set()
    return set().union(*map(names_set, ast.iter_child_nodes(node)))


def reads(node: ast.AST) -> set[tuple[str, str]]:
    """Return each name that code reads, with the item of it that is taken, or else "".

    >>> sorted(reads(ast.parse("g.value + keys[1], lambda n: n")))
    [('g', ''), ('keys', '1')]
    """
    match node:
        case ast.Name(name, ast.Load()):
            return {(name, "")}
        case ast.Subscript(ast.Name(name), item):
            return {(name, ast.unparse(item))} | reads(item)
    own = set[str]()
    match node:
        case ast.Lambda(arguments) | ast.FunctionDef(args=arguments):
            own = {each.arg for each in ast.walk(arguments) if isinstance(each, ast.arg)}
        case ast.expr() if loops := getattr(node, "generators", None):
            own = own.union(*(names_set(loop.target) for loop in loops))
    return {x for child in ast.iter_child_nodes(node) for x in reads(child) if x[0] not in own}


def rests_on(first: set[tuple[str, str]], known: Definitions) -> set[tuple[str, str]]:
    """Return what is read of these definitions, starting from what some code `reads` directly."""
    found, waiting = set[tuple[str, str]](), set(first)
    while waiting:
        name, _ = read = waiting.pop()
        if name in known and read not in found:
            found.add(read)
            waiting = waiting.union(*map(reads, standing(name, known)))
    return found


def standing(name: str, known: Definitions) -> list[ast.stmt]:
    """Return the statements that made a name what it is, from the last that set it afresh."""
    made = known[name]
    afresh = [
        n
        for n, statement in enumerate(made)
        if isinstance(statement, ast.Assign | ast.FunctionDef | ast.ClassDef)
        and name not in dict(reads(statement))
    ]
    return made[max(afresh, default=0) :]
