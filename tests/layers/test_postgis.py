"""PostGIS as source and destination, on a real server."""

import pytest
from qgis.core import QgsProviderRegistry, QgsVectorLayer

from ..support import TWO_GROUPS, TWO_GROUPS_IDS, column, dbscan, layer_of, plain, refused, shapes, two_groups
from .cases import VALUES, CancelAt, appending, field_of, layer_with, many

pytestmark = pytest.mark.slow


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


@pytest.mark.parametrize(
    ("addition", "proof"),
    [
        ("GRANT SELECT ON gis.result TO PUBLIC", "relacl IS NOT NULL"),
        (
            "GRANT SELECT (name) ON gis.result TO PUBLIC",
            "oid IN (SELECT attrelid FROM pg_attribute WHERE attacl NOTNULL)",
        ),
        ("ALTER TABLE gis.result ENABLE ROW LEVEL SECURITY", "relrowsecurity"),
        ("CREATE POLICY few ON gis.result USING (name = 'a')", "oid IN (SELECT polrelid FROM pg_policy)"),
        ("COMMENT ON TABLE gis.result IS 'mine'", "obj_description(oid, 'pg_class') = 'mine'"),
        ("CREATE INDEX mine ON gis.result USING gist (geom)", "to_regclass('gis.mine') IS NOT NULL"),
        ("CREATE VIEW gis.report AS SELECT * FROM gis.result", "to_regclass('gis.report') IS NOT NULL"),
    ],
)
def test_what_was_added_to_a_table_stays_or_the_run_is_refused(execute, table, addition, proof):
    dbscan(layer_of([(0, 0)], fields=["name:string"], rows="z"), table("result"))
    execute(addition)
    assert column(dbscan(two_groups(), table("result"))) == TWO_GROUPS_IDS
    with refused("other columns .* Nothing was changed"):
        dbscan(two_groups(), table("result"), FIELD_NAME="zone")
    assert execute(f"SELECT {proof} FROM pg_class WHERE oid = 'gis.result'::regclass") == [[True]]
    assert execute("INSERT INTO gis.result (name) VALUES ('g') RETURNING id") == [[7]]
    assert tables(execute) == ["points", "result"]


@pytest.mark.parametrize(
    ("making", "words"),
    [
        ("CREATE VIEW gis.result AS SELECT 1", "is a view"),
        ("CREATE TABLE gis.result (n int) PARTITION BY RANGE (n)", "has partitions"),
        ("CREATE TABLE gis.result (); CREATE TABLE gis.child () INHERITS (gis.result)", "has partitions"),
        ("CREATE TABLE gis.result (n int UNIQUE); CREATE TABLE gis.b (n int REFERENCES gis.result (n))", "foreign key"),
    ],
)
def test_what_is_more_than_one_table_is_refused_before_any_work(execute, table, making, words):
    execute(making)
    with refused(words):
        dbscan(two_groups(), table("result"), log=CancelAt(0))


def test_a_name_that_the_server_would_cut_is_refused(execute, table):
    with refused("too long"):
        dbscan(two_groups(), table("ჰ" * 22), log=CancelAt(0))


@pytest.mark.parametrize(
    "source",
    [
        'table="gis"."seen" (geom)',
        'table="(SELECT * FROM gis.points)" (geom)',
        'table="gis"."copy" (geom) sql=id IN (SELECT gis.ids())',
    ],
)
def test_a_table_that_the_input_reads_is_refused(execute, postgis, table, source):
    execute("CREATE VIEW gis.seen AS SELECT * FROM gis.points; CREATE TABLE gis.copy AS SELECT * FROM gis.points")
    execute("CREATE FUNCTION gis.ids() RETURNS SETOF int LANGUAGE sql AS 'SELECT id FROM gis.points'")
    layer = layer_at(f"{postgis} key=id {source}")
    with refused("the input reads it"):
        dbscan(layer, table("points"))
    for _ in range(2):
        assert column(dbscan(layer, table("result"))) == TWO_GROUPS_IDS


def test_two_outputs_cannot_share_a_table(execute, table):
    with refused("both go there"):
        dbscan(two_groups(), table("result"), CENTERS=table("result").replace("127.0.0.1", "localhost"))


def test_every_kind_of_value_comes_back_or_is_refused(execute, table):
    with refused("cannot hold the value"):
        dbscan(layer_with(["infinite"]), table("result"))
    layer = layer_with([kind for kind in VALUES if kind != "infinite"])
    result = dbscan(layer, table("result"))
    for name in set(layer.fields().names()) - {field_of("bytes")}:
        assert column(result, name) == column(layer, name)
    assert execute(f"SELECT encode({field_of('bytes')}, 'hex') FROM gis.result LIMIT 1") == [["00ff10"]]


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
