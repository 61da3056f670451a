#defined attribute/2. #defined entity/3. #defined linked/3. #defined derived/3. #defined measure/3.
#defined seeks/4. #defined offers/4.

% A flag that is stated without a value is true.
attribute(K,E,true) :- attribute(K,E).

% Draco's public data misspells one key.
attribute((field,unique),F,N) :- attribute((field,unqiue),F,N).

% exact(Key,Entity,Parts): a number as billions, units and billionths, which compare correctly.
% Symbols sort above all integers, so the bounds admit integers alone.
exact(K,E,(N/1000000000,N\1000000000,0)) :- attribute(K,E,N), #inf < N, N <= 2147483647.
exact(K,E,(B,U,F)) :- attribute(K,E,real(B,U,F)).

% whole(Key,Entity,N): a number rounded down, and held to the range of clingo's integers.
whole(K,E,N) :- attribute(K,E,N), #inf < N, N <= 2147483647.
whole(K,E,2147483647) :- attribute(K,E,real(B,U,F)), (B,U,F) >= (2,147483647,0).
whole(K,E,-2147483647) :- attribute(K,E,real(B,U,F)), (B,U,F) <= (-2,-147483647,0).
whole(K,E,B*1000000000+U) :- attribute(K,E,real(B,U,F)), F >= 0, (-2,-147483647,0) < (B,U,F) < (2,147483647,0).
whole(K,E,B*1000000000+U-1) :- attribute(K,E,real(B,U,F)), F < 0, (-2,-147483647,0) < (B,U,F).

% How many children of a kind an entity has, where it has any.
measure(count(K),P,N) :- entity(K,P,_), N = #count { E : entity(K,P,E) }.

% A link leads to the nearest match: among the entity's siblings, then its parent's, and so on.
seeks(L,E,V,G) :- seeks(L,E,V,P), not offers(L,P,V,_), entity(_,G,P).
linked(L,E,T) :- seeks(L,E,V,P), offers(L,P,V,T).
