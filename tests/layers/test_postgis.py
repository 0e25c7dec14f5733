"""PostGIS as source and destination, on a real server."""

import pytest
from qgis.core import QgsProviderRegistry, QgsVectorLayer

from ..support import TWO_GROUPS, TWO_GROUPS_IDS, column, dbscan, layer_of, plain, refused, shapes, two_groups
from .test_destinations import appending
from .test_faults import CancelAt, many


@pytest.fixture
def execute(postgis):
    connection = QgsProviderRegistry.instance().providerMetadata("postgres").createConnection(postgis, {})
    connection.executeSql("DROP SCHEMA IF EXISTS gis CASCADE; CREATE SCHEMA gis")
    connection.executeSql(
        "CREATE TABLE gis.points (id serial PRIMARY KEY, name text, tags text[], geom geometry(Point, 32638))"
    )
    for name, (x, y) in zip("abcdef", TWO_GROUPS):
        connection.executeSql(
            f"INSERT INTO gis.points VALUES (DEFAULT, '{name}', '{{x,y}}', 'SRID=32638;POINT({x} {y})')"
        )
    return connection.executeSql


@pytest.fixture
def table(postgis):
    return lambda name: f'postgres://{postgis} table="gis"."{name}" (geom)'


def layer_at(address):
    return QgsVectorLayer(address.removeprefix("postgres://"), "table", "postgres")


def tables(execute):
    return [name for (name,) in execute("SELECT tablename::text FROM pg_tables WHERE schemaname = 'gis' ORDER BY 1")]


def test_a_table_can_be_the_input(execute, table, tmp_path):
    assert column(dbscan(layer_at(table("points")), tmp_path / "out.gpkg")) == TWO_GROUPS_IDS
    assert column(dbscan(table("points")), "tags") == [["x", "y"]] * 6


def test_rows_that_come_in_another_order_each_time_keep_their_clusters(execute, postgis, tmp_path):
    execute("CREATE VIEW gis.shuffled AS SELECT * FROM gis.points ORDER BY random()")
    for output in ("memory:", tmp_path / "out.gpkg") * 2:
        result = dbscan(layer_at(f'{postgis} key=id table="gis"."shuffled" (geom)'), output)
        assert sorted(zip(column(result, "name"), column(result))) == list(zip("abcdef", TWO_GROUPS_IDS))


@pytest.mark.parametrize("name", ["result", "it's Odd; --"])
def test_a_table_can_be_the_output_and_is_replaced(project, execute, table, name):
    dbscan(layer_of([(0, 0)]), table(name))
    shown = project.addMapLayer(layer_at(table(name)))
    result = dbscan(table("points"), table(name))
    assert column(result) == column(shown) == TWO_GROUPS_IDS
    assert column(result, "tags") == [["x", "y"]] * 6
    assert shapes(result) == shapes(two_groups())
    assert tables(execute) == sorted(["points", name])


def test_a_column_named_id_keeps_its_values(execute, table):
    layer = layer_of(TWO_GROUPS, fields=["id:integer"], rows=[[7], [7], [None], [3], [2], [1]])
    dbscan(layer, table("result"))
    assert [plain(value) for (value,) in execute("SELECT id FROM gis.result")] == [7, 7, None, 3, 2, 1]


def test_the_input_table_is_refused_as_the_output_under_any_address(execute, table):
    with refused("it is the input of this run"):
        dbscan(table("points"), table("points").replace("127.0.0.1", "localhost"))


def test_cancel_leaves_the_earlier_table_and_no_other(execute, table):
    dbscan(two_groups(), table("result"))
    with refused("Cancelled"):
        dbscan(many(4500), table("result"), log=CancelAt(75))
    assert column(layer_at(table("result"))) == TWO_GROUPS_IDS
    assert tables(execute) == ["points", "result"]


def test_a_table_that_a_view_needs_is_refused_before_any_work(execute, table):
    dbscan(two_groups(), table("result"))
    execute("CREATE VIEW gis.report AS SELECT * FROM gis.result")
    with refused("other objects depend on it"):
        dbscan(two_groups(), table("result"), log=CancelAt(0))
    assert execute("SELECT count(*) FROM gis.report") == [[6]]


def test_an_append_adds_all_rows_or_none(execute, table):
    dbscan(two_groups(), appending(table("points")))
    assert column(layer_at(table("points")), "name")[6:] == ["a1", "b1", "c1", "d2", "e2", "f"]
    execute("ALTER TABLE gis.points ADD CHECK (name != 'e2') NOT VALID")
    with refused("violates check constraint"):
        dbscan(two_groups(), appending(table("points")))
    assert execute("SELECT count(*) FROM gis.points") == [[12]]


def test_a_refusal_does_not_show_the_password(execute, table):
    with refused("Cannot write to nowhere.result") as refusal:
        dbscan(
            two_groups(), table("result").replace('"gis"', '"nowhere"').replace("sslmode", "password='hunter2' sslmode")
        )
    assert "hunter2" not in str(refusal.value)
