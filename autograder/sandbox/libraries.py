"""Which libraries a warm parent may import ahead for a notebook or a handout."""

import re
from collections.abc import Iterable, Iterator

# A warm parent is not confined, so a notebook cannot have it import just anything. These are slow
# to import, start nothing when they are imported, and are safe to fork.
WORTH_IT = set(
    """
    PIL altair bokeh datascience folium geopandas ipywidgets matplotlib mpl_toolkits networkx nltk
    numpy pandas plotly requests scipy seaborn skimage sklearn sqlalchemy statsmodels sympy torch
    torchvision tqdm xarray
    """.split()  # noqa: SIM905
)
PUBLIC_MODULE = re.compile(
    r"\w+(\.(?!test|conftest|setup|f2py|example|bin\b)[a-zA-Z]\w{0,40}){0,2}"
)
IMPORT = re.compile(
    r"^(?:from +([\w.]+) +import +\(?([\w, ]*)|import +([\w., ]+)|(%matplotlib))", re.M
)
MAX_MODULES = 100


def imported_by(source: str) -> Iterator[str]:
    """What its top-level statements import. `from a import b` gives `a.b` too."""
    for package, names, modules, magic in IMPORT.findall(source):
        yield from filter(None, [package, magic and "matplotlib.pyplot"])
        for words in filter(None, map(str.split, (names or modules).split(","))):
            yield f"{package}.{words[0]}" if package else words[0]


def libraries_of(sources: Iterable[str], own_modules: dict[str, str]) -> frozenset[str]:
    """`own_modules` are the sources of those beside the notebook, by name."""
    names = [name for source in sources for name in imported_by(source)]
    for name in own_modules.keys() & set(names):
        names += imported_by(own_modules[name])
    wanted = WORTH_IT - own_modules.keys()
    found = {x for x in names if x.partition(".")[0] in wanted and PUBLIC_MODULE.fullmatch(x)}
    return frozenset(sorted(found)[:MAX_MODULES])
