"""Mazes in random shapes, and facts about them that networkx works out."""

from random import Random

import networkx as nx

from mazewalk.api.generating import Generation
from mazewalk.formats.picture.mask import Mask
from mazewalk.generators import GENERATORS
from mazewalk.shapes.bridges import bridged

THIN = [name for name, generator in GENERATORS.items() if generator.thin]


def ground_of(maze):
    """The cells outside it, with a margin all round."""
    _, rows, columns = maze.shape
    ground = nx.grid_2d_graph(range(-1, rows + 1), range(-1, columns + 1))
    ground.remove_nodes_from(divmod(at, columns) for at, out in enumerate(maze.outside) if not out)
    return ground


def holes_in(maze):
    return nx.number_connected_components(ground_of(maze)) - 1


def random_masks(count):
    """Ragged shapes with holes, necks and notches."""
    random = Random(count)
    while count:
        width, height, share = (
            random.randint(3, 12),
            random.randint(2, 12),
            random.uniform(0.2, 0.9),
        )
        dots = bytes(random.random() < share for _ in range(width * height - 2))
        if ~(mask := bridged(Mask.of(width, b"\1" + dots + b"\1"))):
            count -= 1
            yield mask


def filling(mask, algorithm="backtracker", seed=0, costs=False):
    generation = Generation(algorithm, (1, 1), seed, 0, costs, lambda rows, columns: mask)
    generation.run()
    return generation.finished()
