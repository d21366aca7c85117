"""Ways to make a maze. To add one, add its file and a name here."""

from . import (
    backtracker,
    binary_tree,
    caves,
    division,
    eller,
    kruskal,
    prim,
    rooms,
    scatter,
    wilson,
)

GENERATORS = {
    module.GENERATOR.name: module.GENERATOR
    for module in (
        backtracker,
        prim,
        kruskal,
        wilson,
        eller,
        division,
        binary_tree,
        scatter,
        caves,
        rooms,
    )
}
