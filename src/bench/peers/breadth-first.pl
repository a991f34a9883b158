% The fewest crossings, given start/1, goal/1 and move/3.
:- initialization(main, main).

main :- start(S), trie_new(Seen), trie_insert(Seen, S, none), search([S], Seen, 0).

search([], _, _) :- !, writeln(none).
search(_, Seen, Depth) :- goal(G), trie_lookup(Seen, G, _), !, writeln(Depth).
search(Layer, Seen, Depth) :-
    findall(T, (member(S, Layer), move(S, _, T), \+ trie_lookup(Seen, T, _), trie_insert(Seen, T, S)), Next),
    Deeper is Depth + 1,
    search(Next, Seen, Deeper).
