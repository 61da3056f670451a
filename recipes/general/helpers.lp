measure(categories,E,N) :- derived(use,E,(category;level)), measure(cardinality,E,N).
measure(categories,E,N) :- entity(facet,_,E), measure(cardinality,E,N).
measure(positions,E,N) :- derived(use,E,(time;step)), linked(field,E,F), whole((field,unique),F,N).
measure(positions,E,N) :- derived(use,E,period), measure(cardinality,E,N).

% A layer over another is no second chart. Only a legend for a field of its own counts.
added(E) :- attribute((mark,overlay),M,true), entity(encoding,M,E).
derived(uncounted,M,true) :- attribute((mark,overlay),M,true).
derived(uncounted,E,true) :- added(E), attribute((encoding,channel),E,(x;y;text;detail)).
derived(uncounted,E,true) :- added(E), attribute((encoding,field),E,F), entity(encoding,M,E), entity(mark,V,M), entity(mark,V,Main),
    not attribute((mark,overlay),Main,true), entity(encoding,Main,Other), attribute((encoding,field),Other,F).

% The places that rows can fall in: one for each time and category, on any channel. The product stops at a million.
sorts(M,C,N) :- entity(encoding,M,E), attribute((encoding,channel),E,C), measure(cardinality,E,N), N > 0.
sorts(M,C,N) :- entity(encoding,M,E), attribute((encoding,channel),E,C), derived(use,E,time), linked(field,E,F), whole((field,unique),F,N), N > 0.
sorts(M,C,N) :- entity(mark,V,M), entity(facet,V,E), attribute((facet,channel),E,C), measure(cardinality,E,N), N > 0.
sorts(M,x,N) :- attribute((mark,type),M,(line;area;bar)), derived(axes,M,both_continuous), entity(encoding,M,E), attribute((encoding,channel),E,x), derived(use,E,(measure;step)), linked(field,E,F), whole((field,unique),F,N), N > 0.
sorter(1,x). sorter(2,y). sorter(3,color). sorter(4,row). sorter(5,col). sorter(6,detail).
places(M,0,1) :- entity(mark,_,M).
places(M,I,N) :- places(M,I-1,N), sorter(I,C), not sorts(M,C,_).
places(M,I,A*B) :- places(M,I-1,A), sorter(I,C), sorts(M,C,B), A <= 1000000/B.
places(M,I,1000000) :- places(M,I-1,A), sorter(I,C), sorts(M,C,B), A > 1000000/B.

% With few rows for each place a summary is mostly noise, and with under one most places are empty.
% A field without statistics comes from a transform, after which the number of rows is not known either.
transformed(M) :- entity(encoding,M,E), linked(field,E,F), not whole((field,unique),F,_).
rows_each(M,(R-1)/N,2*R/N) :- places(M,6,N), whole(number_rows,root,R), R < 1000000000, not transformed(M).
derived(hides_rows,M,true) :- rows_each(M,Each,_), Each > 0, attribute((mark,type),M,(bar;line;area;rect)), not derived(summarised,M,true).
derived(rows_per_place,M,under_one) :- rows_each(M,_,0).
derived(rows_per_place,M,few) :- rows_each(M,Each,Twice), Twice > 0, Each < 4.
derived(rows_per_place,M,many) :- rows_each(M,Each,_), Each >= 4.
