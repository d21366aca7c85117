"""Facts about a shaped maze, worked out by networkx."""

import networkx as nx


def ground_of(maze):
    """The cells outside it, with a margin all round."""
    _, rows, columns = maze.shape
    ground = nx.grid_2d_graph(range(-1, rows + 1), range(-1, columns + 1))
    ground.remove_nodes_from(divmod(at, columns) for at, out in enumerate(maze.outside) if not out)
    return ground


def holes_in(maze):
    return nx.number_connected_components(ground_of(maze)) - 1
