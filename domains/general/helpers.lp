% Discrete cardinality: how many categories an encoding or facet shows.
categorises(E) :- derived(data_type,E,discrete).
categorises(E) :- entity(facet,_,E).
bins(E,N) :- whole(((encoding;facet),binning),E,N).
measure(cardinality,E,N) :- bins(E,N).
measure(cardinality,E,N) :- categorises(E), not bins(E,_), linked(field,E,F), whole((field,unique),F,N).

% The discrete axes and the facets divide the plane into cells. The product stops at clingo's
% largest integer and has no value if a cardinality is unknown.
divides(M,C,E) :- entity(encoding,M,E), categorises(E), attribute((encoding,channel),E,C).
divides(M,C,E) :- entity(mark,V,M), entity(facet,V,E), attribute((facet,channel),E,C).
divider(1,x). divider(2,y). divider(3,row). divider(4,col).
cells(M,0,1) :- entity(mark,_,M).
cells(M,I,N) :- cells(M,I-1,N), divider(I,C), not divides(M,C,_).
splits(M,I,N) :- divider(I,C), divides(M,C,E), measure(cardinality,E,N), N > 0.
cells(M,I,A*B) :- cells(M,I-1,A), splits(M,I,B), A <= 2147483647/B.
cells(M,I,2147483647) :- cells(M,I-1,A), splits(M,I,B), A > 2147483647/B.

% Overplotting: rows that share a cell fall on one spot, on one line, or anywhere in its area.
summarised(M) :- entity(encoding,M,E), attribute((encoding,(aggregate;stack)),E,_).
crowded(M) :- not summarised(M), cells(M,4,N), whole(number_rows,root,R), R > N.
derived(overplotting,M,none) :- summarised(M).
derived(overplotting,M,none) :- cells(M,4,N), whole(number_rows,root,R), R <= N, R < 2147483647.
derived(overplotting,M,low) :- crowded(M), derived(axes,M,both_continuous).
derived(overplotting,M,high) :- crowded(M), derived(axes,M,(one_continuous;continuous_by_discrete)).
derived(overplotting,M,certain) :- crowded(M), derived(axes,M,(absent;one_discrete;both_discrete)).
