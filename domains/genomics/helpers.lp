% Where a view is, and which links its marks and brushes carry.
box(V,L,T,W,H) :- attribute((view,left),V,L), attribute((view,top),V,T), attribute((view,width),V,W), attribute((view,height),V,H).
flat(V) :- attribute((view,layout),V,linear).
in_view(M,V) :- entity(mark,T,M), entity(track,V,T).
brushes(V,L) :- entity(brush,T,B), entity(track,V,T), attribute((brush,link),B,L).
follows(V,L) :- in_view(M,V), attribute((mark,link),M,L).

% Positions can be compared across views that line up, or that are rings of one circle.
derived(shared_x,V,true) :- box(V,L,_,W,_), box(O,L,_,W,_), V != O, flat(V), flat(O).
derived(shared_x,V,true) :- attribute((view,circle),V,C), attribute((view,circle),O,C), V != O,
    attribute((view,group),V,N), attribute((group,number),G,N), attribute((group,arrangement),G,parallel).
derived(shared_y,V,true) :- box(V,_,T,_,H), box(O,_,T,_,H), V != O, flat(V), flat(O).

% Equal links lock views together. A brush's link instead steers a view that shows the detail.
derived(linked,V,true) :- follows(V,L), follows(O,L), V != O.
derived(role,V,overview) :- brushes(V,L), follows(O,L), V != O.
derived(role,V,detail) :- brushes(O,L), follows(V,L), V != O.
flat_follower(N,L,V) :- attribute((view,group),V,N), flat(V), follows(V,L).
derived(coordinated,G,true) :- attribute((group,number),G,N), flat_follower(N,L,V), flat_follower(N,L,O), V != O.

% A Circos plot is a circle with links across it.
derived(circos,V,true) :- attribute((view,circle),V,C), attribute((view,circle),O,C), in_view(M,O),
    attribute((mark,type),M,(within_link;between_link)).

derived(mixed_data,T,true) :- entity(track,_,T), 2 <= #count { D : entity(mark,T,M), attribute((mark,dataset),M,D) }.
derived(mixed_formats,T,true) :- entity(track,_,T), 2 <= #count { F : entity(mark,T,M), attribute((mark,format),M,F) }.
derived(mixed_formats,V,true) :- entity(view,_,V), 2 <= #count { F : in_view(M,V), attribute((mark,format),M,F) }.

% How many categories a mark has to keep apart.
measure(colors,M,N) :- entity(channel,M,C), attribute((channel,name),C,color), whole((channel,cardinality),C,N).
measure(rows,M,N) :- entity(channel,M,C), attribute((channel,name),C,row), whole((channel,cardinality),C,N).
