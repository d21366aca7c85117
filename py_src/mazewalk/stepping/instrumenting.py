"""Rewrites a program so that its containers report their use. Every line keeps its number."""

import ast

WATCH = "__watch__"
TICK = "__tick__"
STOP = "__stop__"
_METHODS = {"append", "appendleft", "insert", "extend", "add", "update", "setdefault", "put"}
_METHODS |= {"pop", "popleft", "popitem", "remove", "discard", "clear", "get"}
_METHODS |= {"put_nowait", "get_nowait"}
_HEAP_FUNCTIONS = {"heappush", "heappop"}


class Stop(BaseException):
    """Ends a program from within. Not even a bare `except:` catches it: see `Stoppable`."""


def _name_of(node: ast.expr) -> str:
    """Of a variable or an attribute; empty for any other expression."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def _watched(node: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(WATCH, ast.Load()), [node, ast.Constant(_name_of(node))], [])


def _method(receiver: ast.expr, name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Attribute(receiver, name, ast.Load()), [*arguments], [])


class InsertWatches(ast.NodeTransformer):
    """`maze[x][y]` becomes `__watch__(maze, "maze").down(x)[y]`, and so on: see watching.py."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        indexes, root = [], node.value
        while isinstance(root, ast.Subscript):
            indexes.append(root.slice)
            root = root.value
        sliced = any(isinstance(index, ast.Slice) for index in (node.slice, *indexes))
        if sliced or not _name_of(root):
            return self.generic_visit(node)
        chain = _watched(self.visit(root))
        for index in reversed(indexes):
            chain = _method(chain, "down", self.visit(index))
        return ast.copy_location(ast.Subscript(chain, self.visit(node.slice), node.ctx), node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ops[-1], ast.In | ast.NotIn) and _name_of(node.comparators[-1]):
            node.comparators[-1] = _watched(node.comparators[-1])
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        function, name = node.func, _name_of(node.func)
        if node.keywords:
            return node
        if name in _HEAP_FUNCTIONS and node.args and _name_of(node.args[0]):
            call = _method(_watched(node.args[0]), "heap", function, *node.args[1:])
        elif name in _METHODS and isinstance(function, ast.Attribute) and _name_of(function.value):
            call = _method(_watched(function.value), "call", ast.Constant(name), *node.args)
        else:
            return node
        return ast.copy_location(call, node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        adds = isinstance(node.op, ast.Add | ast.BitOr) and not isinstance(node.value, ast.Constant)
        if adds and isinstance(node.target, ast.Name):
            node.value = _method(_watched(ast.Name(node.target.id, ast.Load())), "gain", node.value)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        if _name_of(node.iter):
            node.iter = _method(_watched(node.iter), "scan")
        return node

    # Annotations are no part of the search, and dataclasses read their text.
    def visit_arg(self, node: ast.arg) -> ast.AST:
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.value = node.value and self.visit(node.value)
        return node


class Stoppable(ast.NodeTransformer):
    """Puts `except __stop__: raise` before the program's own handlers."""

    def visit_Try(self, node: ast.Try) -> ast.AST:
        self.generic_visit(node)
        if node.handlers:
            first = ast.ExceptHandler(ast.Name(STOP, ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, ast.copy_location(first, node.handlers[0]))
        return node


class InsertTicks(ast.NodeTransformer):
    """Calls `__tick__()` in every loop and function, so that a deadline needs no second thread."""

    def _ticking(self, node: ast.While | ast.For | ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        tick = ast.Expr(ast.Call(ast.Name(TICK, ast.Load()), [], []))
        node.body.insert(0, ast.copy_location(tick, node))
        return node

    visit_While = visit_For = visit_FunctionDef = _ticking
