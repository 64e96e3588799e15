"""Common data crosses the boundary as an equal copy, which prints the same. Hypothesis draws it."""

import collections
import datetime as dt
import zoneinfo

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from autograder.sandbox.boundary.library_recipes import EVERYTHING
from autograder.sandbox.boundary.link import Link
from autograder.sandbox.boundary.owner import Owner

SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
OFFSETS = st.integers(-23 * 60, 23 * 60).map(lambda minutes: dt.timedelta(minutes=minutes))
ZONES = st.one_of(
    st.none(),
    st.just(dt.UTC),
    st.builds(dt.timezone, OFFSETS),
    st.builds(dt.timezone, OFFSETS, st.text(max_size=4)),
    st.sampled_from(["Europe/Oslo", "America/New_York"]).map(zoneinfo.ZoneInfo),
)
KEYS = st.one_of(st.none(), st.booleans(), st.integers(), st.text(), st.binary(), st.dates())
ATOMS = st.one_of(
    KEYS,
    st.integers(min_value=2**62),
    st.floats(),
    st.complex_numbers(),
    st.text(st.characters()),
    st.fractions(),
    st.decimals(),
    st.uuids(),
    st.timedeltas(),
    st.times(timezones=ZONES),
    st.datetimes(timezones=ZONES),
    st.builds(range, st.integers(), st.integers(), st.integers(1, 9)),
    st.binary().map(bytearray),
)


def containers(items):
    lists, dicts = st.lists(items, max_size=4), st.dictionaries(KEYS, items, max_size=4)
    return st.one_of(
        lists,
        lists.map(tuple),
        st.builds(collections.deque, lists, st.none() | st.integers(0, 5)),
        dicts,
        dicts.map(collections.OrderedDict),
        dicts.map(lambda each: collections.defaultdict(list, each)),
        st.lists(KEYS).map(collections.Counter),
    )


SHAPES = arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=3)
NUMBERS = arrays.boolean_dtypes() | arrays.integer_dtypes() | arrays.floating_dtypes()
DTYPES = arrays.scalar_dtypes() | arrays.unicode_string_dtypes() | arrays.byte_string_dtypes()
FIELDS = st.lists(DTYPES, min_size=1, max_size=3).map(lambda x: np.dtype([("", y) for y in x]))


@st.composite
def masked_arrays(draw):
    data = draw(arrays.arrays(NUMBERS, SHAPES))
    mask = draw(st.just(np.ma.nomask) | arrays.arrays(bool, data.shape))
    return np.ma.array(data, mask=mask, fill_value=draw(st.none() | st.integers(0, 9)))


MOMENTS = st.datetimes(dt.datetime(1990, 1, 1), dt.datetime(2030, 1, 1))
WORDS, SMALL = st.sampled_from(["tea", "kake", "blåbær", ""]), st.integers(-9, 9)
COLUMNS = [
    (SMALL, ["int8", "int64", "float32", "object", "category"]),
    (st.floats(), ["float64", "Float64"]),
    (st.booleans(), ["bool"]),
    (st.none() | SMALL, ["Int64", "float64", "object"]),
    (st.none() | st.booleans(), ["boolean"]),
    (st.none() | WORDS, ["object", "string", "category", pd.CategoricalDtype(["tea", ""], True)]),
    (st.none() | MOMENTS, ["datetime64[ns]", "datetime64[us, UTC]", "period[M]"]),
    (SMALL.map(lambda n: 10**17 * abs(n)), ["datetime64[ns, Europe/Oslo]", "timedelta64[ns]"]),
    (SMALL.map(lambda n: pd.Interval(n, n + 1)), ["interval[int64]"]),
]


@st.composite
def columns(draw, length):
    items, dtypes = draw(st.sampled_from(COLUMNS))
    values = draw(st.lists(items, min_size=length, max_size=length))
    return pd.Series(values, dtype=draw(st.sampled_from(dtypes)), name=draw(st.none() | WORDS))


def indexes(length):
    frequencies = st.sampled_from(["D", "h", "W", "MS", "B", "15min"])
    labels = st.lists(st.tuples(WORDS, SMALL), min_size=length, max_size=length)
    return st.one_of(
        SMALL.map(lambda start: pd.RangeIndex(start, start + 2 * length, 2)),
        columns(length).map(pd.Index),
        frequencies.map(lambda x: pd.date_range("2026-01-01", periods=length, freq=x)),
        labels.map(lambda x: pd.MultiIndex.from_tuples(x, names=["word", None])),
    )


@st.composite
def frames(draw):
    length = draw(st.integers(0, 4))
    frame = pd.concat(draw(st.lists(columns(length), min_size=1, max_size=3)), axis=1)
    return frame.set_axis(draw(indexes(length)))


def crossed(value):
    """Return what a test gets for the notebook's `value`, after checking that it is a copy."""
    owner = Owner(None, EVERYTHING, {"value": value}, None)
    link = Link(owner.respond, EVERYTHING)
    copy = link.request("fetch", "value")
    assert type(copy) is type(value) and link.assumption == ""
    return copy


@SEEDED
@given(st.recursive(ATOMS, containers, max_leaves=8))
def test_pythons_own_data(value):
    assert repr(crossed(value)) == repr(value)


@SEEDED
@given(st.sets(KEYS) | st.frozensets(KEYS))
def test_sets(value):
    assert crossed(value) == value


@SEEDED
@given(arrays.arrays(DTYPES | FIELDS, SHAPES), st.booleans())
def test_arrays_and_their_entries(array, is_transposed):
    array = array.T if is_transposed else array
    copy = crossed(array)
    assert (copy.dtype, copy.shape, copy.tobytes()) == (array.dtype, array.shape, array.tobytes())
    for entry in array.flat[:1]:
        assert repr(crossed(entry)) == repr(entry)


@SEEDED
@given(masked_arrays())
def test_masked_arrays(array):
    assert repr(crossed(array)) == repr(array)


@pytest.mark.filterwarnings("ignore")
@SEEDED
@given(frames())
def test_frames_series_and_their_entries(frame):
    pd.testing.assert_frame_equal(crossed(frame), frame, check_index_type=True, check_exact=True)
    series = frame.iloc[:, 0]
    pd.testing.assert_series_equal(crossed(series), series, check_exact=True)
    for value in (frame, series, frame.index, frame.dtypes, *series.iloc[:1]):
        assert repr(crossed(value)) == repr(value)


@pytest.mark.slow
@SEEDED
@given(arrays.arrays("f4", (3, 4), elements=st.sampled_from([0, 0, 1.5, -2])), st.data())
def test_sparse_matrices_and_tensors(array, data):
    sparse, torch = pytest.importorskip("scipy.sparse"), pytest.importorskip("torch")
    kinds = [sparse.csr_matrix, sparse.csc_array, sparse.coo_matrix, sparse.lil_matrix]
    matrix = data.draw(st.sampled_from(kinds))(array)
    assert repr(crossed(matrix)) == repr(matrix) and (crossed(matrix).toarray() == array).all()
    dtype = data.draw(st.sampled_from([torch.bool, torch.int32, torch.bfloat16, torch.float64]))
    tensor = torch.tensor(array).to(dtype).requires_grad_(dtype.is_floating_point)
    assert repr(crossed(tensor)) == repr(tensor)
