"""Random scenes of a domain, for generated utterances to be about."""

from dataclasses import replace
from random import Random

from pento_nlu.domain import Domain
from pento_nlu.domain.vocabulary import PROPER
from pento_nlu.forms import PERSON
from pento_nlu.interpretation.denotations import fittest_reading, last_interpretation
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.scene import Scene, SceneObject
from pento_nlu.semantics.analyser import Analyser

_TRIES = 1000
_TABLE = 10.0  # the side of a scene without grids


def random_object(domain: Domain, random: Random, name: str = "") -> SceneObject:
    looks = {key: random.choice(values) for key, values in domain.properties.items() if values}
    if looks.get(domain.noun, PERSON) != PERSON:
        looks.pop(PROPER, None)
    return SceneObject(name, random.uniform(0, _TABLE), random.uniform(0, _TABLE), None, looks)


def scene_for(domain: Domain, text: str) -> Scene:
    """Returns a random scene in which the text picks out its objects, or else the last tried."""
    random, analysis = Random(0), Analyser(domain).analyse(text)
    for _ in range(_TRIES):
        resolver = Resolver(domain, random_scene(domain, random))
        found = last_interpretation(fittest_reading(analysis, resolver, None), resolver, None)
        if found is None or (not found.doubts and all(r.is_clear for r in found.referents)):
            break
    return resolver.scene


def random_scene(domain: Domain, random: Random) -> Scene:
    """Makes a scene in which some objects look alike, so that only a location tells them apart."""
    objects: list[SceneObject] = []
    cells = [cell for grid in domain.grids.values() for cell in grid.cells]
    random.shuffle(cells)
    count = min(random.randint(4, 10), len(cells) or 10)
    for number in range(count):
        thing = random_object(domain, random, f"o{number}")
        if objects and random.random() < 0.2:
            thing = replace(thing, properties=random.choice(objects).properties)
        if cells:
            cell = cells[number]
            thing = replace(cell, id=thing.id, properties={**thing.properties, **cell.properties})
        objects.append(thing)
    selected = random.choice(objects).id if random.random() < 0.6 else None
    if not cells:
        return Scene(tuple(objects), _TABLE, _TABLE, selected)
    grids = domain.grids.values()
    width = max(grid.origin[0] + grid.columns * grid.cell for grid in grids)
    height = max(grid.origin[1] + grid.rows * grid.cell for grid in grids)
    return Scene(tuple(objects), max(width, 1), max(height, 1), selected)
