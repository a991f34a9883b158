% The least time, by Dijkstra's method, given start/1, goal/1 and move/3.
:- initialization(main, main).

main :- start(S), trie_new(Best), trie_insert(Best, S, 0), singleton_heap(Open, 0, S), search(Open, Best).

search(Open0, Best) :-
    get_from_heap(Open0, Time, S, Open1),
    (   goal(S) -> writeln(Time)
    ;   trie_lookup(Best, S, Less), Less < Time -> search(Open1, Best)
    ;   findall(Later-T,
                (move(S, Cost, T), Later is Time + Cost,
                 \+ (trie_lookup(Best, T, Old), Old =< Later), trie_update(Best, T, Later)),
                Improved),
        foldl(push, Improved, Open1, Open2),
        search(Open2, Best)
    ).

push(Time-T, Open0, Open) :- add_to_heap(Open0, Time, T, Open).
