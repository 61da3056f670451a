% Design rules learned by Chartlore. A chart costs the weight of each preference
% atom that holds for it, and lower is better. The weights are in weights.lp.

% "a summary": A mean, a sum or the like, over several rows.
% "amount": A count, a summary or a raw number.
% "bars of levels": Bars of numbers that are not known to add up, such as prices or rates.
% "bars of totals": Bars of counts, or of numbers that add up, such as sales.
% "channel": A way to show a field, such as an axis, colour or size.
% "compares values": The task is to read or compare single values.
% "continuous": Drawn on an unbroken scale of numbers or times.
% "detail channel": It splits the marks into groups that all look alike.
% "dot grid": Points or ticks whose axes show only categories.
% "dot plot": A point or tick for the summary of each group.
% "even steps": Evenly spaced numbers that are not time, such as ages or depths.
% "groups": The rows that agree in all of the chart's categories and times.
% "in order": Times, calendar parts, even steps or ordered categories.
% "legend channel": Any channel but the x and y axes.
% "long labels": Some name has over 10 characters.
% "main field": A field that the reader's question is about. Draco's facts mark it as interesting.
% "many numbers": Ten or more distinct values.
% "panels": Small multiples, with a panel for each value of a field. A stack runs down, and a row across.
% "per group": A group is the rows that agree in all of the chart's categories and times.
% "rating": A whole number with a few values that all repeat, as grades and codes have.
% "raw numbers": Each row's own number, neither summarised nor binned.
% "skewed": All are above zero, and their skewness is at least 3.
% "stated mark": The chart says whether it has points, bars or the like. Some studies leave that open.
% "strip plot": A point or tick for each row, along one axis of numbers.
% "time series": A line or an area over time.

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

% The condition connected.
derived(connected,Mark,true) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(line;area)).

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

% The condition reading.
case(reading,root,1,value) :-
    attribute(task,root,value).
case(reading,root,2,summary) :-
    attribute(task,root,summary).
derived(reading,E,V) :- case(reading,E,I,V), I <= J : case(reading,E,J,_).

% The condition use.
case(use,Encoding,1,count) :-
    entity(encoding,_,Encoding),
    attribute((encoding,aggregate),Encoding,(count;distinct;valid;missing)).
case(use,Encoding,2,summary) :-
    entity(encoding,_,Encoding),
    attribute((encoding,aggregate),Encoding,_).
case(use,Encoding,3,period) :-
    entity(encoding,_,Encoding),
    attribute((encoding,binning),Encoding,_),
    linked(field,Encoding,Field), attribute((field,type),Field,datetime).
case(use,Encoding,4,bin) :-
    entity(encoding,_,Encoding),
    attribute((encoding,binning),Encoding,_).
case(use,Encoding,5,category) :-
    entity(encoding,_,Encoding),
    derived(data_type,Encoding,discrete),
    linked(field,Encoding,Field), attribute((field,type),Field,(string;boolean)).
case(use,Encoding,6,category) :-
    entity(encoding,_,Encoding),
    derived(data_type,Encoding,discrete),
    linked(field,Encoding,Field), attribute((field,role),Field,(code;identifier)).
case(use,Encoding,7,level) :-
    entity(encoding,_,Encoding),
    derived(data_type,Encoding,discrete).
case(use,Encoding,8,time) :-
    entity(encoding,_,Encoding),
    linked(field,Encoding,Field), attribute((field,type),Field,datetime).
case(use,Encoding,9,step) :-
    entity(encoding,_,Encoding),
    linked(field,Encoding,Field), attribute((field,role),Field,step),
    attribute((encoding,channel),Encoding,x).
case(use,Encoding,10,measure) :-
    entity(encoding,_,Encoding).
derived(use,E,V) :- case(use,E,I,V), I <= J : case(use,E,J,_).

% The condition amount.
derived(amount,Encoding,true) :-
    entity(encoding,_,Encoding),
    derived(use,Encoding,(count;summary;measure)).

% The condition stacked.
derived(stacked,Mark,true) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,stack),Encoding,_).

% The condition normalised.
derived(normalised,Mark,true) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,stack),Encoding,normalize).

% The condition additive.
case(additive,Encoding,1,true) :-
    entity(encoding,_,Encoding),
    derived(use,Encoding,count).
case(additive,Encoding,2,true) :-
    entity(encoding,_,Encoding),
    derived(amount,Encoding,true),
    linked(field,Encoding,Field), attribute((field,role),Field,amount).
derived(additive,E,V) :- case(additive,E,I,V), I <= J : case(additive,E,J,_).

% The condition in_order.
derived(in_order,Encoding,true) :-
    entity(encoding,_,Encoding),
    linked(field,Encoding,Field), attribute((field,role),Field,(time;calendar;step;ordered)),
    not derived(amount,Encoding,true).

% The condition divided.
derived(divided,Encoding,true) :-
    entity(encoding,_,Encoding),
    derived(data_type,Encoding,discrete).

% The condition summarised.
derived(summarised,Mark,true) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), derived(use,Encoding,(count;summary)).

% The condition dated.
derived(dated,Encoding,true) :-
    entity(encoding,_,Encoding),
    linked(field,Encoding,Field), attribute((field,type),Field,datetime).

% The condition large.
derived(large,root,true) :-
    whole(number_rows,root,N), N >= 20001.

% The condition logarithmic.
derived(logarithmic,Encoding,true) :-
    entity(encoding,_,Encoding),
    linked(scale,Encoding,Scale), attribute((scale,type),Scale,(log;symlog)).

% The condition wordy.
derived(wordy,Encoding,true) :-
    entity(encoding,_,Encoding),
    derived(use,Encoding,category),
    linked(field,Encoding,Field), whole((field,max_length),Field,N), N >= 11.

% The condition ranges.
derived(ranges,Encoding,true) :-
    entity(encoding,_,Encoding),
    attribute((encoding,binning),Encoding,_).
derived(ranges,Facet,true) :-
    entity(facet,_,Facet),
    attribute((facet,binning),Facet,_).

% The condition graded.
derived(graded,Encoding,true) :-
    entity(encoding,_,Encoding),
    derived(use,Encoding,(measure;summary;bin)),
    linked(field,Encoding,Field), attribute((field,role),Field,(ordered;code)).

% The condition forced.
derived(forced,Encoding,true) :-
    entity(encoding,_,Encoding),
    derived(use,Encoding,level),
    linked(field,Encoding,Field), whole((field,unique),Field,N), N >= 10,
    not derived(in_order,Encoding,true).

% The condition skewed.
derived(skewed,Encoding,true) :-
    entity(encoding,_,Encoding),
    derived(use,Encoding,(measure;bin)),
    linked(field,Encoding,Field), whole((field,skew),Field,N), N >= 3,
    linked(field,Encoding,Field2), exact((field,min),Field2,N2), N2 >= (0,0,1).

% The condition base.
case(base,Mark,1,grid) :-
    entity(mark,_,Mark),
    derived(axes,Mark,both_discrete).
case(base,Mark,2,category) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(use,Encoding,category),
    #count { 1 : entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,x), derived(in_order,Encoding2,true) } = 0.
case(base,Mark,3,category) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), derived(use,Encoding,category).
case(base,Mark,4,time) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(dated,Encoding,true).
case(base,Mark,5,time) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), derived(use,Encoding,(time;period)).
case(base,Mark,6,bin) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(use,Encoding,bin).
case(base,Mark,7,bin) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), derived(use,Encoding,bin).
case(base,Mark,8,level) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(use,Encoding,(level;step;category)).
case(base,Mark,9,level) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), derived(use,Encoding,level).
case(base,Mark,10,measure) :-
    entity(mark,_,Mark),
    derived(axes,Mark,both_continuous).
derived(base,E,V) :- case(base,E,I,V), I <= J : case(base,E,J,_).

% The condition form.
case(form,Mark,1,pie) :-
    attribute((mark,type),Mark,bar),
    entity(mark,View,Mark), entity(view,_,View), attribute((view,coordinates),View,polar).
case(form,Mark,2,map) :-
    entity(mark,View,Mark), entity(view,_,View), attribute((view,coordinates),View,geographic).
case(form,Mark,3,band) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(bar;area)),
    entity(encoding,Mark,Encoding), attribute((encoding,ranged),Encoding,true).
case(form,Mark,4,box_plot) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,boxplot).
case(form,Mark,5,heatmap) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,rect).
case(form,Mark,6,histogram) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    derived(base,Mark,bin),
    entity(encoding,Mark,Encoding), derived(use,Encoding,count).
case(form,Mark,7,bars_over_bins) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    derived(base,Mark,bin).
case(form,Mark,8,totals_over_time) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    derived(base,Mark,time),
    entity(encoding,Mark,Encoding), derived(additive,Encoding,true).
case(form,Mark,9,bars_over_time) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    derived(base,Mark,time).
case(form,Mark,10,bars_over_numbers) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    derived(axes,Mark,both_continuous).
case(form,Mark,11,bar_chart) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar).
case(form,Mark,12,line_over_categories) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(line;area)),
    derived(base,Mark,category).
case(form,Mark,13,time_series) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(line;area)),
    derived(base,Mark,time).
case(form,Mark,14,line_over_steps) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(line;area)),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(use,Encoding,step).
case(form,Mark,15,line_over_values) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(line;area)).
case(form,Mark,16,dot_grid) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(point;tick)),
    derived(axes,Mark,(both_discrete;one_discrete)).
case(form,Mark,17,dot_plot) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(point;tick)),
    derived(summarised,Mark,true).
case(form,Mark,18,dots_over_time) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(point;tick)),
    derived(base,Mark,time).
case(form,Mark,19,dots_over_steps) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,point),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(use,Encoding,step).
case(form,Mark,20,scatter_plot) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,point),
    derived(axes,Mark,both_continuous).
case(form,Mark,21,strip_plot) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(point;tick)).
derived(form,E,V) :- case(form,E,I,V), I <= J : case(form,E,J,_).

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

% @soft(point) The chart has points.
preference(point,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,point),
    not derived(uncounted,Mark,true).

% @soft(facet) Each set of panels counts.
preference(facet,Facet) :-
    entity(facet,_,Facet),
    not derived(uncounted,Facet,true).

% @soft(tick) The chart has ticks.
preference(tick,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,tick),
    not derived(uncounted,Mark,true).

% @soft(mark_color_amount) Colour shows an amount.
preference(mark_color_amount,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), not derived(uncounted,Encoding,true), attribute((encoding,channel),Encoding,color), derived(amount,Encoding,true),
    not derived(uncounted,Mark,true).

% @soft(mark_rows_per_place_under_one) The chart leaves most groups empty.
preference(mark_rows_per_place_under_one,Mark) :-
    entity(mark,_,Mark),
    derived(rows_per_place,Mark,under_one),
    not derived(uncounted,Mark,true).

% @soft(encoding_categories_below_21_form_dot_grid) A channel has under 21 categories, when the chart is a dot grid.
preference(encoding_categories_below_21_form_dot_grid,Encoding) :-
    measure(categories,Encoding,N), N < 21,
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_grid),
    not derived(uncounted,Encoding,true).

% @soft(encoding_not_positional) A legend channel is used.
preference(encoding_not_positional,Encoding) :-
    entity(encoding,_,Encoding),
    not derived(positional,Encoding,true),
    not derived(uncounted,Encoding,true).

% @soft(mark_size_divided) Size shows categories or bins.
preference(mark_size_divided,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), not derived(uncounted,Encoding,true), attribute((encoding,channel),Encoding,size), derived(divided,Encoding,true),
    not derived(uncounted,Mark,true).

% @soft(encoding_forced) A channel treats many numbers or times as categories.
preference(encoding_forced,Encoding) :-
    entity(encoding,_,Encoding),
    derived(forced,Encoding,true),
    not derived(uncounted,Encoding,true).

% @soft(encoding_logarithmic_not_skewed) A channel has a log scale and does not show very skewed numbers.
preference(encoding_logarithmic_not_skewed,Encoding) :-
    entity(encoding,_,Encoding),
    derived(logarithmic,Encoding,true),
    not derived(skewed,Encoding,true),
    not derived(uncounted,Encoding,true).

% @soft(boxplot) The chart has box plots.
preference(boxplot,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,boxplot),
    not derived(uncounted,Mark,true).

% @soft(area) The chart has areas.
preference(area,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,area),
    not derived(uncounted,Mark,true).

% @soft(rect_encoding_dated) A channel shows dates, when the chart has rectangles.
preference(rect_encoding_dated,Encoding) :-
    derived(dated,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,rect),
    not derived(uncounted,Encoding,true).

% @soft(encoding_in_order_form_dot_plot) A channel shows something in order, when the chart is a dot plot.
preference(encoding_in_order_form_dot_plot,Encoding) :-
    derived(in_order,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_plot),
    not derived(uncounted,Encoding,true).

% @soft(color_field_interesting) Colour shows a main field.
preference(color_field_interesting,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,color),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true),
    not derived(uncounted,Encoding,true).

% @soft(mark_y_in_order) The y axis shows something in order.
preference(mark_y_in_order,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), not derived(uncounted,Encoding,true), attribute((encoding,channel),Encoding,y), derived(in_order,Encoding,true),
    not derived(uncounted,Mark,true).

% @soft(mark_form_line_over_categories) The chart has a line over categories.
preference(mark_form_line_over_categories,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,line_over_categories),
    not derived(uncounted,Mark,true).

% @soft(detail) The detail channel is used.
preference(detail,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,detail),
    not derived(uncounted,Encoding,true).

% @soft(encoding_not_positional_field_interesting) A legend channel shows a main field.
preference(encoding_not_positional_field_interesting,Encoding) :-
    entity(encoding,_,Encoding),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true),
    not derived(positional,Encoding,true),
    not derived(uncounted,Encoding,true).

% @soft(x_categories_from_11) The x axis has at least 11 categories.
preference(x_categories_from_11,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,x),
    measure(categories,Encoding,N), N >= 11,
    not derived(uncounted,Encoding,true).

% @soft(size) Size is used.
preference(size,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,size),
    not derived(uncounted,Encoding,true).

% @soft(point_facet) The chart has points and a set of panels.
preference(point_facet,Mark) :-
    attribute((mark,type),Mark,point),
    entity(mark,View,Mark), entity(view,_,View), entity(facet,View,Facet), not derived(uncounted,Facet,true),
    not derived(uncounted,Mark,true).

% @soft(facet_categories_from_21) A set of panels has at least 21 categories.
preference(facet_categories_from_21,Facet) :-
    entity(facet,_,Facet),
    measure(categories,Facet,N), N >= 21,
    not derived(uncounted,Facet,true).

% @soft(mark_form_strip_plot_reading_value) The chart is a strip plot, when the reader compares values.
preference(mark_form_strip_plot_reading_value,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,strip_plot),
    derived(reading,root,value),
    not derived(uncounted,Mark,true).

% @soft(encoding_ranges_form_dot_plot) A channel shows bins or periods, when the chart is a dot plot.
preference(encoding_ranges_form_dot_plot,Encoding) :-
    derived(ranges,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_plot),
    not derived(uncounted,Encoding,true).

% @soft(detail_categories_below_21) The detail channel has under 21 categories.
preference(detail_categories_below_21,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,detail),
    measure(categories,Encoding,N), N < 21,
    not derived(uncounted,Encoding,true).

% @soft(mark_rows_per_place_many_encoding_categories_from_21) The chart has over 4 rows per group and a channel has at least 21 categories.
preference(mark_rows_per_place_many_encoding_categories_from_21,Mark) :-
    entity(mark,_,Mark),
    derived(rows_per_place,Mark,many),
    entity(encoding,Mark,Encoding), not derived(uncounted,Encoding,true), measure(categories,Encoding,N), N >= 21,
    not derived(uncounted,Mark,true).

% @soft(mark_color_categories_from_11) Colour has at least 11 categories.
preference(mark_color_categories_from_11,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), not derived(uncounted,Encoding,true), attribute((encoding,channel),Encoding,color), measure(categories,Encoding,N), N >= 11,
    not derived(uncounted,Mark,true).

% @soft(encoding_skewed_form_strip_plot) A channel shows very skewed numbers, when the chart is a strip plot.
preference(encoding_skewed_form_strip_plot,Encoding) :-
    derived(skewed,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,strip_plot),
    not derived(uncounted,Encoding,true).

% @soft(encoding_positions_from_13_form_dots_over_time) A channel has at least 13 times or steps, when the chart has dots over time.
preference(encoding_positions_from_13_form_dots_over_time,Encoding) :-
    measure(positions,Encoding,N), N >= 13,
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dots_over_time),
    not derived(uncounted,Encoding,true).

% @soft(area_summarised) The chart has areas and summarises rows.
preference(area_summarised,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,area),
    derived(summarised,Mark,true),
    not derived(uncounted,Mark,true).

% @soft(mark_form_line_over_values) The chart has a line over numbers.
preference(mark_form_line_over_values,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,line_over_values),
    not derived(uncounted,Mark,true).

% @soft(mark_x_wordy) The x axis has long labels.
preference(mark_x_wordy,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), not derived(uncounted,Encoding,true), attribute((encoding,channel),Encoding,x), derived(wordy,Encoding,true),
    not derived(uncounted,Mark,true).

% @soft(mark_y_categories_from_61) The y axis has at least 61 categories.
preference(mark_y_categories_from_61,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), not derived(uncounted,Encoding,true), attribute((encoding,channel),Encoding,y), measure(categories,Encoding,N), N >= 61,
    not derived(uncounted,Mark,true).

% @soft(mark_form_totals_over_time_facet) The chart has bars of totals over time and a set of panels.
preference(mark_form_totals_over_time_facet,Mark) :-
    derived(form,Mark,totals_over_time),
    entity(mark,View,Mark), entity(view,_,View), entity(facet,View,Facet), not derived(uncounted,Facet,true),
    not derived(uncounted,Mark,true).

% @soft(mark_hides_rows_rows_per_place_many) The chart draws rows over one another and has over 4 rows per group.
preference(mark_hides_rows_rows_per_place_many,Mark) :-
    entity(mark,_,Mark),
    derived(hides_rows,Mark,true),
    derived(rows_per_place,Mark,many),
    not derived(uncounted,Mark,true).

% @soft(bar_size) Size is used, when the chart has bars.
preference(bar_size,Encoding) :-
    attribute((encoding,channel),Encoding,size),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,bar),
    not derived(uncounted,Encoding,true).

% @soft(bar_y_ranges) The y axis shows bins or periods, when the chart has bars.
preference(bar_y_ranges,Encoding) :-
    attribute((encoding,channel),Encoding,y),
    derived(ranges,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,bar),
    not derived(uncounted,Encoding,true).

% @soft(encoding_in_order_form_strip_plot) A channel shows something in order, when the chart is a strip plot.
preference(encoding_in_order_form_strip_plot,Encoding) :-
    derived(in_order,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,strip_plot),
    not derived(uncounted,Encoding,true).

% @soft(shape) Shape is used.
preference(shape,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,shape),
    not derived(uncounted,Encoding,true).

% @soft(mark_form_bars_over_time) The chart has bars of levels over time.
preference(mark_form_bars_over_time,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,bars_over_time),
    not derived(uncounted,Mark,true).

% @soft(mark_hides_rows) The chart draws rows over one another.
preference(mark_hides_rows,Mark) :-
    entity(mark,_,Mark),
    derived(hides_rows,Mark,true),
    not derived(uncounted,Mark,true).

% @soft(color_ranges) Colour shows bins or periods.
preference(color_ranges,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,color),
    derived(ranges,Encoding,true),
    not derived(uncounted,Encoding,true).

% @soft(encoding_use_summary_form_totals_over_time) A channel shows a summary, when the chart has bars of totals over time.
preference(encoding_use_summary_form_totals_over_time,Encoding) :-
    derived(use,Encoding,summary),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,totals_over_time),
    not derived(uncounted,Encoding,true).

% @soft(mark_form_strip_plot_large) The chart is a strip plot, when the table has over 20,000 rows.
preference(mark_form_strip_plot_large,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,strip_plot),
    derived(large,root,true),
    not derived(uncounted,Mark,true).

% @soft(encoding_skewed) A channel shows very skewed numbers.
preference(encoding_skewed,Encoding) :-
    entity(encoding,_,Encoding),
    derived(skewed,Encoding,true),
    not derived(uncounted,Encoding,true).

% @soft(size_reading_value) Size is used, when the reader compares values.
preference(size_reading_value,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,size),
    derived(reading,root,value),
    not derived(uncounted,Encoding,true).

% @soft(mark_form_time_series_rows_per_place_under_one) The chart is a time series and leaves most groups empty.
preference(mark_form_time_series_rows_per_place_under_one,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,time_series),
    derived(rows_per_place,Mark,under_one),
    not derived(uncounted,Mark,true).

% @soft(boxplot_encoding_ranges) A channel shows bins or periods, when the chart has box plots.
preference(boxplot_encoding_ranges,Encoding) :-
    derived(ranges,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,boxplot),
    not derived(uncounted,Encoding,true).

% @soft(encoding_graded_not_hides_rows) A channel treats a rating as continuous, when the chart does not draw rows over one another.
preference(encoding_graded_not_hides_rows,Encoding) :-
    entity(encoding,_,Encoding),
    derived(graded,Encoding,true),
    #count { 1 : entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(hides_rows,Mark,true) } = 0,
    not derived(uncounted,Encoding,true).

% @soft(rect_color_use_level) Colour shows numbers or times as categories, when the chart has rectangles.
preference(rect_color_use_level,Encoding) :-
    attribute((encoding,channel),Encoding,color),
    derived(use,Encoding,level),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,rect),
    not derived(uncounted,Encoding,true).

% @soft(color_form_totals_over_time) Colour is used, when the chart has bars of totals over time.
preference(color_form_totals_over_time,Encoding) :-
    attribute((encoding,channel),Encoding,color),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,totals_over_time),
    not derived(uncounted,Encoding,true).

% @soft(color_form_bars_over_numbers) Colour is used, when the chart has bars over numbers.
preference(color_form_bars_over_numbers,Encoding) :-
    attribute((encoding,channel),Encoding,color),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,bars_over_numbers),
    not derived(uncounted,Encoding,true).

% @soft(line_shape) Shape is used, when the chart has lines.
preference(line_shape,Encoding) :-
    attribute((encoding,channel),Encoding,shape),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,line),
    not derived(uncounted,Encoding,true).

% @soft(facet_ranges) A set of panels shows bins or periods.
preference(facet_ranges,Facet) :-
    entity(facet,_,Facet),
    derived(ranges,Facet,true),
    not derived(uncounted,Facet,true).

% @soft(color_use_time) Colour shows time on a continuous scale.
preference(color_use_time,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,color),
    derived(use,Encoding,time),
    not derived(uncounted,Encoding,true).

% @soft(mark_normalised) The chart is stacked to 100%.
preference(mark_normalised,Mark) :-
    entity(mark,_,Mark),
    derived(normalised,Mark,true),
    not derived(uncounted,Mark,true).

% @soft(line_encoding_use_measure_field_interesting) A channel shows raw numbers and a main field, when the chart has lines.
preference(line_encoding_use_measure_field_interesting,Encoding) :-
    derived(use,Encoding,measure),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,line),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true),
    not derived(uncounted,Encoding,true).

% @soft(color_skewed) Colour shows very skewed numbers.
preference(color_skewed,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,color),
    derived(skewed,Encoding,true),
    not derived(uncounted,Encoding,true).

% @soft(encoding_form_pie_field_interesting) A channel shows a main field, when the chart is a pie chart.
preference(encoding_form_pie_field_interesting,Encoding) :-
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,pie),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true),
    not derived(uncounted,Encoding,true).

% @soft(mark_type) The chart has a stated mark.
preference(mark_type,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,_),
    not derived(uncounted,Mark,true).

% @soft(color_form_dots_over_steps) Colour is used, when the chart has dots over even steps.
preference(color_form_dots_over_steps,Encoding) :-
    attribute((encoding,channel),Encoding,color),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dots_over_steps),
    not derived(uncounted,Encoding,true).

% @soft(encoding_ranges_form_time_series) A channel shows bins or periods, when the chart is a time series.
preference(encoding_ranges_form_time_series,Encoding) :-
    derived(ranges,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,time_series),
    not derived(uncounted,Encoding,true).

% @soft(encoding_form_time_series_field_interesting) A channel shows a main field, when the chart is a time series.
preference(encoding_form_time_series_field_interesting,Encoding) :-
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,time_series),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true),
    not derived(uncounted,Encoding,true).

% @soft(text) Text is used.
preference(text,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,text),
    not derived(uncounted,Encoding,true).

% @soft(encoding_positions_below_13) A channel has under 13 times or steps.
preference(encoding_positions_below_13,Encoding) :-
    entity(encoding,_,Encoding),
    measure(positions,Encoding,N), N < 13,
    not derived(uncounted,Encoding,true).

% @soft(encoding_not_logarithmic_skewed) A channel has no log scale and shows very skewed numbers.
preference(encoding_not_logarithmic_skewed,Encoding) :-
    entity(encoding,_,Encoding),
    derived(skewed,Encoding,true),
    not derived(logarithmic,Encoding,true),
    not derived(uncounted,Encoding,true).

% @soft(encoding_grouped_use_category) A channel sets its marks side by side and shows names.
preference(encoding_grouped_use_category,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,grouped),Encoding,true),
    derived(use,Encoding,category),
    not derived(uncounted,Encoding,true).

% @soft(mark_rows_per_place_few) The chart has at most 4 rows per group.
preference(mark_rows_per_place_few,Mark) :-
    entity(mark,_,Mark),
    derived(rows_per_place,Mark,few),
    not derived(uncounted,Mark,true).

% @soft(line) The chart has lines.
preference(line,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,line),
    not derived(uncounted,Mark,true).

% @soft(encoding_use_summary) A channel shows a summary.
preference(encoding_use_summary,Encoding) :-
    entity(encoding,_,Encoding),
    derived(use,Encoding,summary),
    not derived(uncounted,Encoding,true).
