from zero_year.engine.entities import Store


def test_an_entity_has_one_component_of_each_type():
    store = Store()
    entity = store.spawn("old", 1.5)
    store.add(entity, "new")
    store.remove(entity, float)
    assert (store.get(entity, str), store.find(entity, float)) == ("new", None)
    assert store.owner(str) == entity


def test_ids_are_never_zero_and_never_reused():
    store = Store()
    first = store.spawn("a", 1.5)
    store.despawn(first)
    assert 0 < first < store.spawn("b")
    assert not store.has(first, str) and not store.has(first, float)


def test_a_query_runs_in_the_order_in_which_components_were_added():
    store = Store()
    first, second = store.spawn(), store.spawn("b")
    store.add(first, "a")
    assert list(store.each(str)) == [second, first]
