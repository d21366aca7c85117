"""Decides which cells a shaped maze has: a figure's, a word's or a silhouette's.

Each kind is a `Stencil`, whose mask is in one piece and touches all four of its edges.
"""

from collections.abc import Callable

from ..formats.picture.mask import Mask

Stencil = Callable[[int, int], Mask]
"""The cells for a size in rows and columns; or more, where so few would not show the shape."""
