% Design rules learned by Chartlore. A chart costs the weight of each preference
% atom that holds for it, and lower is better. The weights are in weights.lp.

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

% The link field.
seeks(field,E,V,P) :- entity(encoding,P,E), attribute((encoding,field),E,V).
seeks(field,E,V,P) :- entity(facet,P,E), attribute((facet,field),E,V).
offers(field,P,V,E) :- entity(field,P,E), attribute((field,name),E,V).

% The link scale.
seeks(scale,E,V,P) :- entity(encoding,P,E), attribute((encoding,channel),E,V).
offers(scale,P,V,E) :- entity(scale,P,E), attribute((scale,channel),E,V).

% The condition positional.
derived(positional,Encoding,true) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,(x;y)).

% The condition data_type.
case(data_type,Encoding,1,discrete) :-
    entity(encoding,_,Encoding),
    attribute((encoding,binning),Encoding,_).
case(data_type,Encoding,2,discrete) :-
    entity(encoding,_,Encoding),
    linked(scale,Encoding,Scale), attribute((scale,type),Scale,(ordinal;categorical)).
case(data_type,Encoding,3,continuous) :-
    entity(encoding,_,Encoding),
    linked(scale,Encoding,Scale), attribute((scale,type),Scale,_).
case(data_type,Encoding,4,continuous) :-
    entity(encoding,_,Encoding),
    attribute((encoding,aggregate),Encoding,_).
case(data_type,Encoding,5,discrete) :-
    entity(encoding,_,Encoding),
    linked(field,Encoding,Field), attribute((field,type),Field,(string;boolean)).
case(data_type,Encoding,6,continuous) :-
    entity(encoding,_,Encoding).
derived(data_type,E,V) :- case(data_type,E,I,V), I <= J : case(data_type,E,J,_).

% The condition cue.
case(cue,Encoding,1,angle) :-
    attribute((encoding,channel),Encoding,y),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), entity(mark,View,Mark), entity(view,_,View), attribute((view,coordinates),View,polar).
case(cue,Encoding,2,length) :-
    derived(positional,Encoding,true),
    derived(data_type,Encoding,continuous),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,(bar;area)),
    #count { 1 : linked(field,Encoding,Field), attribute((field,type),Field,datetime) } = 0.
case(cue,Encoding,3,position) :-
    entity(encoding,_,Encoding),
    derived(positional,Encoding,true).
case(cue,Encoding,4,area) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,size).
case(cue,Encoding,5,hue) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,color),
    linked(scale,Encoding,Scale), attribute((scale,type),Scale,categorical).
case(cue,Encoding,6,lightness) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,color).
case(cue,Encoding,7,symbol) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,(shape;text)).
derived(cue,E,V) :- case(cue,E,I,V), I <= J : case(cue,E,J,_).

% The condition axes.
case(axes,Mark,1,absent) :-
    entity(mark,_,Mark),
    #count { 1 : entity(encoding,Mark,Encoding), derived(positional,Encoding,true) } = 0.
case(axes,Mark,2,both_continuous) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(data_type,Encoding,continuous),
    entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,y), derived(data_type,Encoding2,continuous).
case(axes,Mark,3,both_discrete) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(data_type,Encoding,discrete),
    entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,y), derived(data_type,Encoding2,discrete).
case(axes,Mark,4,continuous_by_discrete) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x),
    entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,y).
case(axes,Mark,5,one_continuous) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(data_type,Encoding,continuous).
case(axes,Mark,6,one_continuous) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), derived(data_type,Encoding,continuous).
case(axes,Mark,7,one_discrete) :-
    entity(mark,_,Mark).
derived(axes,E,V) :- case(axes,E,I,V), I <= J : case(axes,E,J,_).

% The count retinal_encodings.
counted(retinal_encodings,Encoding) :-
    entity(encoding,_,Encoding),
    not derived(positional,Encoding,true).
measure(retinal_encodings,P,N) :- entity(mark,_,P), N = #count { E : counted(retinal_encodings,E), entity(_,P,E) }.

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

% @soft(encoding_cue_position) An encoding whose visual cue is position.
preference(encoding_cue_position,Encoding) :-
    entity(encoding,_,Encoding),
    derived(cue,Encoding,position).

% @soft(encoding_cue_lightness) An encoding whose visual cue is lightness.
preference(encoding_cue_lightness,Encoding) :-
    entity(encoding,_,Encoding),
    derived(cue,Encoding,lightness).

% @soft(size_data_type_discrete) A size encoding whose data type is discrete.
preference(size_data_type_discrete,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,size),
    derived(data_type,Encoding,discrete).

% @soft(encoding_cue_hue) An encoding whose visual cue is hue.
preference(encoding_cue_hue,Encoding) :-
    entity(encoding,_,Encoding),
    derived(cue,Encoding,hue).
