"""How the engine's functions are compiled, and the bit instructions that Numba has no name for."""

from collections.abc import Callable
from typing import Any, NewType, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from games.engines.draughts.board import BOARD

from . import code_folder

F = TypeVar("F", bound=Callable[..., Any])

# Compiled functions hand each other bare pointers: arrays would be counted in and out of every call.
# Nothing checks an index, so each buffer says what bounds it.
Words = NewType("Words", np.ndarray)
Bytes = NewType("Bytes", np.ndarray)
WordArray = NewType("WordArray", np.ndarray)
ByteArray = NewType("ByteArray", np.ndarray)

_TYPES = {
    int: types.int64,
    bool: types.boolean,
    type(None): types.none,
    Words: types.CPointer(types.int64),
    Bytes: types.CPointer(types.int8),
    WordArray: types.Array(types.int64, 1, "C"),
    ByteArray: types.Array(types.int8, 1, "C"),
}


def compiled(function: F) -> F:
    """Compiles a function for the types in its annotations, or loads it from the cache."""
    return _compile(function, forceinline=False)


def inlined(function: F) -> F:
    """As `compiled`, for a small function in the innermost loop."""
    return _compile(function, forceinline=True)


def _compile(function: F, forceinline: bool) -> F:
    hints = {name: _numba_type(hint) for name, hint in get_type_hints(function).items()}
    signature = hints.pop("return")(*hints.values())
    options: dict[str, Any] = {
        "nogil": True,
        "error_model": "numpy",
        "no_cfunc_wrapper": True,
        "forceinline": forceinline,
    }
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(code_folder())  # type: ignore[attr-defined]
    try:
        return cast(F, numba.njit(signature, cache=True, **options)(function))
    finally:
        numba.config.CACHE_DIR = theirs  # type: ignore[attr-defined]


def _numba_type(hint: Any) -> Any:
    return types.UniTuple(types.int64, len(get_args(hint))) if get_origin(hint) is tuple else _TYPES[hint]


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typer(context: Any, squares: Any) -> Any:
        return types.int64(types.int64), lambda context, builder, signature, values: emit(builder, values[0])

    return cast(Callable[[int], int], intrinsic(typer))


count = _instruction(lambda builder, bits: builder.ctpop(bits))
"""How many squares are in the set."""
lowest = _instruction(lambda builder, bits: builder.cttz(bits, cgutils.true_bit))
"""The bit number of the first square in a set that is not empty."""
turned = _instruction(
    lambda builder, bits: builder.lshr(builder.bitreverse(bits), bits.type(64 - BOARD.bit_length()))
)
"""The squares as seen from the other side of the board."""


def _pointer(context: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return context.make_array(array)(context, builder, values[0]).data

    return types.CPointer(array.dtype)(array), emit


pointer = cast(Callable[[np.ndarray], Any], intrinsic(_pointer))
"""The `Words` or `Bytes` of an array."""
