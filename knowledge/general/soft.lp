% Design rules learned by Chartlore. A chart costs the weight of each preference
% atom that holds for it, and lower is better. The weights are in weights.lp.

% "a summary": A mean, a sum or the like, over several rows.
% "again at": The rule counts once more at each of these numbers that is passed.
% "again under": The rule counts once more at each of these numbers that is passed.
% "amount": A count, a summary or a raw number.
% "bar chart": Bars over categories, and not over bins or time.
% "channel": A way to show a field, such as an axis, colour or size.
% "compares summaries": The task is to compare groups, as by their averages or extremes.
% "compares values": The task is to read or compare single values.
% "continuous": Drawn on an unbroken scale of numbers or times.
% "detail channel": It splits the marks into groups that all look alike.
% "dot grid": Points or ticks whose axes show only categories.
% "dot plot": A point or tick for the summary of each group.
% "groups": The rows that agree in all of the chart's categories and times.
% "legend channel": Any channel but the x and y axes.
% "long labels": Some name has over 10 characters.
% "main field": A field that the reader's question is about. Draco's facts mark it as interesting.
% "many numbers": Ten or more distinct values.
% "panels": Small multiples, with a panel for each value of a field. A stack runs down, and a row across.
% "per group": A group is the rows that agree in all of the chart's categories and times.
% "rating": A number with under 10 distinct values in 50 or more rows.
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

% The condition role.
case(role,Encoding,1,count) :-
    entity(encoding,_,Encoding),
    attribute((encoding,aggregate),Encoding,(count;distinct;valid;missing)).
case(role,Encoding,2,summary) :-
    entity(encoding,_,Encoding),
    attribute((encoding,aggregate),Encoding,_).
case(role,Encoding,3,period) :-
    entity(encoding,_,Encoding),
    attribute((encoding,binning),Encoding,_),
    linked(field,Encoding,Field), attribute((field,type),Field,datetime).
case(role,Encoding,4,bin) :-
    entity(encoding,_,Encoding),
    attribute((encoding,binning),Encoding,_).
case(role,Encoding,5,category) :-
    entity(encoding,_,Encoding),
    derived(data_type,Encoding,discrete),
    linked(field,Encoding,Field), attribute((field,type),Field,(string;boolean)).
case(role,Encoding,6,level) :-
    entity(encoding,_,Encoding),
    derived(data_type,Encoding,discrete).
case(role,Encoding,7,time) :-
    entity(encoding,_,Encoding),
    linked(field,Encoding,Field), attribute((field,type),Field,datetime).
case(role,Encoding,8,measure) :-
    entity(encoding,_,Encoding).
derived(role,E,V) :- case(role,E,I,V), I <= J : case(role,E,J,_).

% The condition amount.
derived(amount,Encoding,true) :-
    entity(encoding,_,Encoding),
    derived(role,Encoding,(count;summary;measure)).

% The condition summarised.
derived(summarised,Mark,true) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), derived(role,Encoding,(count;summary)).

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
    derived(role,Encoding,category),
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
    derived(role,Encoding,(measure;summary;bin)),
    linked(field,Encoding,Field), attribute((field,type),Field,number),
    linked(field,Encoding,Field2), whole((field,unique),Field2,N), N < 10,
    whole(number_rows,root,N2), N2 >= 50.

% The condition forced.
derived(forced,Encoding,true) :-
    entity(encoding,_,Encoding),
    derived(role,Encoding,level),
    linked(field,Encoding,Field), whole((field,unique),Field,N), N >= 10.

% The condition skewed.
derived(skewed,Encoding,true) :-
    entity(encoding,_,Encoding),
    derived(role,Encoding,measure),
    linked(field,Encoding,Field), whole((field,skew),Field,N), N >= 3,
    linked(field,Encoding,Field2), exact((field,min),Field2,N2), N2 >= (0,0,1).

% The condition base.
case(base,Mark,1,grid) :-
    entity(mark,_,Mark),
    derived(axes,Mark,both_discrete).
case(base,Mark,2,category) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(role,Encoding,category).
case(base,Mark,3,category) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), derived(role,Encoding,category).
case(base,Mark,4,time) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(role,Encoding,(time;period)).
case(base,Mark,5,time) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), derived(role,Encoding,(time;period)).
case(base,Mark,6,bin) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(role,Encoding,bin).
case(base,Mark,7,bin) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), derived(role,Encoding,bin).
case(base,Mark,8,level) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(role,Encoding,level).
case(base,Mark,9,level) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), derived(role,Encoding,level).
case(base,Mark,10,measure) :-
    entity(mark,_,Mark),
    derived(axes,Mark,both_continuous).
derived(base,E,V) :- case(base,E,I,V), I <= J : case(base,E,J,_).

% The condition form.
case(form,Mark,1,pie) :-
    attribute((mark,type),Mark,bar),
    entity(mark,View,Mark), entity(view,_,View), attribute((view,coordinates),View,polar).
case(form,Mark,2,box_plot) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,boxplot).
case(form,Mark,3,heatmap) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,rect).
case(form,Mark,4,histogram) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    derived(base,Mark,bin),
    entity(encoding,Mark,Encoding), derived(role,Encoding,count).
case(form,Mark,5,bars_over_bins) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    derived(base,Mark,bin).
case(form,Mark,6,bars_over_time) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    derived(base,Mark,time).
case(form,Mark,7,bar_chart) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar).
case(form,Mark,8,line_over_categories) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(line;area)),
    derived(base,Mark,category).
case(form,Mark,9,time_series) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(line;area)),
    derived(base,Mark,time).
case(form,Mark,10,line_over_values) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(line;area)).
case(form,Mark,11,dot_grid) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(point;tick)),
    derived(axes,Mark,(both_discrete;one_discrete)).
case(form,Mark,12,dot_plot) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(point;tick)),
    derived(summarised,Mark,true).
case(form,Mark,13,dots_over_time) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(point;tick)),
    derived(base,Mark,time).
case(form,Mark,14,scatter_plot) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,point),
    derived(base,Mark,measure).
case(form,Mark,15,strip_plot) :-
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
measure(categories,E,N) :- derived(role,E,(category;level)), measure(cardinality,E,N).
measure(categories,E,N) :- entity(facet,_,E), measure(cardinality,E,N).

% The places that rows can fall in: one for each time and category, on any channel. The product stops at a million.
sorts(M,C,N) :- entity(encoding,M,E), attribute((encoding,channel),E,C), measure(cardinality,E,N), N > 0.
sorts(M,C,N) :- entity(encoding,M,E), attribute((encoding,channel),E,C), derived(role,E,time), linked(field,E,F), whole((field,unique),F,N), N > 0.
sorts(M,C,N) :- entity(mark,V,M), entity(facet,V,E), attribute((facet,channel),E,C), measure(cardinality,E,N), N > 0.
sorts(M,x,N) :- attribute((mark,type),M,(line;area)), entity(encoding,M,E), attribute((encoding,channel),E,x), derived(role,E,measure), linked(field,E,F), whole((field,unique),F,N), N > 0.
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

% @soft(mark_form_dot_plot) The chart is a dot plot.
preference(mark_form_dot_plot,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,dot_plot).

% @soft(size_not_amount) Size shows no amount.
preference(size_not_amount,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,size),
    not derived(amount,Encoding,true).

% @soft(mark_form_line_over_categories) The chart has a line over categories.
preference(mark_form_line_over_categories,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,line_over_categories).

% @soft(encoding_not_positional_ranges) A legend channel shows bins or periods.
preference(encoding_not_positional_ranges,Encoding) :-
    entity(encoding,_,Encoding),
    derived(ranges,Encoding,true),
    not derived(positional,Encoding,true).

% @soft(facet) Each set of panels counts.
preference(facet,Facet) :-
    entity(facet,_,Facet).

% @soft(facet_ranges) A set of panels shows bins or periods.
preference(facet_ranges,Facet) :-
    entity(facet,_,Facet),
    derived(ranges,Facet,true).

% @soft(encoding_role_count) A channel shows a count.
preference(encoding_role_count,Encoding) :-
    entity(encoding,_,Encoding),
    derived(role,Encoding,count).

% @soft(facet_categories_from_21) A set of panels has at least 21 categories.
preference(facet_categories_from_21,Facet) :-
    entity(facet,_,Facet),
    measure(categories,Facet,N), N >= 21.

% @soft(tick_form_dot_plot) The chart has ticks and is a dot plot.
preference(tick_form_dot_plot,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,tick),
    derived(form,Mark,dot_plot).

% @soft(row) A stack of panels is used.
preference(row,Facet) :-
    entity(facet,_,Facet),
    attribute((facet,channel),Facet,row).

% @soft(mark_count_encoding_from_2_steps_no_x) The chart has at least 2 channels (again at 3 and 4) and no x axis.
preference(mark_count_encoding_from_2_steps_no_x,(Mark,Step)) :-
    entity(mark,_,Mark),
    measure(count(encoding),Mark,N), Step = (2;3;4), N >= Step,
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x) } = 0.

% @soft(mark_form_line_over_values) The chart has a line over numbers.
preference(mark_form_line_over_values,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,line_over_values).

% @soft(color_categories_from_11_steps) Colour has at least 11 categories (again at 21 and 61).
preference(color_categories_from_11_steps,(Encoding,Step)) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,color),
    measure(categories,Encoding,N), Step = (11;21;61), N >= Step.

% @soft(encoding_categories_from_7_steps_form_dot_grid) A channel has at least 7 categories (again at 11, 21 and 61), when the chart is a dot grid.
preference(encoding_categories_from_7_steps_form_dot_grid,(Encoding,Step)) :-
    measure(categories,Encoding,N), Step = (7;11;21;61), N >= Step,
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_grid).

% @soft(encoding_ranges) A channel shows bins or periods.
preference(encoding_ranges,Encoding) :-
    entity(encoding,_,Encoding),
    derived(ranges,Encoding,true).

% @soft(mark_no_x) The chart has no x axis.
preference(mark_no_x,Mark) :-
    entity(mark,_,Mark),
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x) } = 0.

% @soft(area) The chart has areas.
preference(area,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,area).

% @soft(mark_count_encoding_from_2_steps_no_y) The chart has at least 2 channels (again at 3 and 4) and no y axis.
preference(mark_count_encoding_from_2_steps_no_y,(Mark,Step)) :-
    entity(mark,_,Mark),
    measure(count(encoding),Mark,N), Step = (2;3;4), N >= Step,
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y) } = 0.

% @soft(facet_not_ranges_categories_from_7_steps) A set of panels does not show bins or periods and has at least 7 categories (again at 11, 21 and 61).
preference(facet_not_ranges_categories_from_7_steps,(Facet,Step)) :-
    entity(facet,_,Facet),
    measure(categories,Facet,N), Step = (7;11;21;61), N >= Step,
    not derived(ranges,Facet,true).

% @soft(mark_form_dot_plot_encoding_role_summary) The chart is a dot plot and a channel shows a summary.
preference(mark_form_dot_plot_encoding_role_summary,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,dot_plot),
    entity(encoding,Mark,Encoding), derived(role,Encoding,summary).

% @soft(encoding_forced) A channel treats many numbers or times as categories.
preference(encoding_forced,Encoding) :-
    entity(encoding,_,Encoding),
    derived(forced,Encoding,true).

% @soft(encoding_positional_categories_from_21_steps) An axis has at least 21 categories (again at 61).
preference(encoding_positional_categories_from_21_steps,(Encoding,Step)) :-
    entity(encoding,_,Encoding),
    derived(positional,Encoding,true),
    measure(categories,Encoding,N), Step = (21;61), N >= Step.

% @soft(mark_type_no_y) The chart has a stated mark and no y axis.
preference(mark_type_no_y,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,_),
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y) } = 0.

% @soft(encoding_ranges_form_dot_grid) A channel shows bins or periods, when the chart is a dot grid.
preference(encoding_ranges_form_dot_grid,Encoding) :-
    derived(ranges,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_grid).

% @soft(mark_x_categories_from_11) The x axis has at least 11 categories.
preference(mark_x_categories_from_11,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), measure(categories,Encoding,N), N >= 11.

% @soft(encoding_logarithmic_not_skewed) A channel has a log scale and does not show very skewed numbers.
preference(encoding_logarithmic_not_skewed,Encoding) :-
    entity(encoding,_,Encoding),
    derived(logarithmic,Encoding,true),
    not derived(skewed,Encoding,true).

% @soft(mark_form_strip_plot_large) The chart is a strip plot, when the table has over 20,000 rows.
preference(mark_form_strip_plot_large,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,strip_plot),
    derived(large,root,true).

% @soft(encoding_categories_below_61_steps_form_dot_grid) A channel has under 61 categories (again under 21, 11 and 7), when the chart is a dot grid.
preference(encoding_categories_below_61_steps_form_dot_grid,(Encoding,Step)) :-
    measure(categories,Encoding,N), Step = (61;21;11;7), N < Step,
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_grid).

% @soft(mark_summarised_no_x) The chart summarises rows and has no x axis.
preference(mark_summarised_no_x,Mark) :-
    entity(mark,_,Mark),
    derived(summarised,Mark,true),
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x) } = 0.

% @soft(encoding_categories_from_11_steps_form_line_over_categories) A channel has at least 11 categories (again at 21 and 61), when the chart has a line over categories.
preference(encoding_categories_from_11_steps_form_line_over_categories,(Encoding,Step)) :-
    measure(categories,Encoding,N), Step = (11;21;61), N >= Step,
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,line_over_categories).

% @soft(mark_detail_categories_below_61) The detail channel has under 61 categories.
preference(mark_detail_categories_below_61,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,detail), measure(categories,Encoding,N), N < 61.

% @soft(size_categories_from_11) Size has at least 11 categories.
preference(size_categories_from_11,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,size),
    measure(categories,Encoding,N), N >= 11.

% @soft(mark_summarised_task_value) The chart summarises rows, when the reader compares values.
preference(mark_summarised_task_value,Mark) :-
    entity(mark,_,Mark),
    derived(summarised,Mark,true),
    attribute(task,root,value).

% @soft(y_form_dot_grid_not_summarised) The y axis is used, when the chart is a dot grid and shows single rows.
preference(y_form_dot_grid_not_summarised,Encoding) :-
    attribute((encoding,channel),Encoding,y),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_grid),
    not derived(summarised,Mark,true).

% @soft(boxplot_rows_per_place_few) The chart has box plots and at most 4 rows per group.
preference(boxplot_rows_per_place_few,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,boxplot),
    derived(rows_per_place,Mark,few).

% @soft(y_ranges) The y axis shows bins or periods.
preference(y_ranges,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,y),
    derived(ranges,Encoding,true).

% @soft(boxplot_encoding_ranges) A channel shows bins or periods, when the chart has box plots.
preference(boxplot_encoding_ranges,Encoding) :-
    derived(ranges,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,boxplot).

% @soft(encoding_role_count_form_line_over_values) A channel shows a count, when the chart has a line over numbers.
preference(encoding_role_count_form_line_over_values,Encoding) :-
    derived(role,Encoding,count),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,line_over_values).

% @soft(encoding_graded) A channel treats a rating as continuous.
preference(encoding_graded,Encoding) :-
    entity(encoding,_,Encoding),
    derived(graded,Encoding,true).

% @soft(mark_y_role_time) The y axis shows time on a continuous scale.
preference(mark_y_role_time,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), derived(role,Encoding,time).

% @soft(mark_x_wordy) The x axis has long labels.
preference(mark_x_wordy,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(wordy,Encoding,true).

% @soft(color_field_interesting) Colour shows a main field.
preference(color_field_interesting,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,color),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(encoding_forced_not_positional) A legend channel treats many numbers or times as categories.
preference(encoding_forced_not_positional,Encoding) :-
    entity(encoding,_,Encoding),
    derived(forced,Encoding,true),
    not derived(positional,Encoding,true).

% @soft(size_role_category) Size shows names.
preference(size_role_category,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,size),
    derived(role,Encoding,category).

% @soft(encoding_role_time_rows_per_place_under_one_summarised) A channel shows time on a continuous scale, when the chart leaves most groups empty and summarises rows.
preference(encoding_role_time_rows_per_place_under_one_summarised,Encoding) :-
    derived(role,Encoding,time),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(rows_per_place,Mark,under_one),
    derived(summarised,Mark,true).

% @soft(y_forced) The y axis treats many numbers or times as categories.
preference(y_forced,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,y),
    derived(forced,Encoding,true).

% @soft(encoding_not_logarithmic_positional_skewed) An axis has no log scale and shows very skewed numbers.
preference(encoding_not_logarithmic_positional_skewed,Encoding) :-
    entity(encoding,_,Encoding),
    derived(positional,Encoding,true),
    derived(skewed,Encoding,true),
    not derived(logarithmic,Encoding,true).

% @soft(color_role_time) Colour shows time on a continuous scale.
preference(color_role_time,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,color),
    derived(role,Encoding,time).

% @soft(encoding_task_summary_form_scatter_plot_field_interesting) A channel shows a main field, when the reader compares summaries and the chart is a scatter plot.
preference(encoding_task_summary_form_scatter_plot_field_interesting,Encoding) :-
    attribute(task,root,summary),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,scatter_plot),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(mark_encoding_categories_from_11_no_y) The chart has no y axis and a channel has at least 11 categories.
preference(mark_encoding_categories_from_11_no_y,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), measure(categories,Encoding,N), N >= 11,
    #count { 1 : entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,y) } = 0.

% @soft(mark_hides_rows) The chart draws rows over one another.
preference(mark_hides_rows,Mark) :-
    entity(mark,_,Mark),
    derived(hides_rows,Mark,true).

% @soft(shape) Shape is used.
preference(shape,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,shape).

% @soft(line_encoding_role_count) A channel shows a count, when the chart has lines.
preference(line_encoding_role_count,Encoding) :-
    derived(role,Encoding,count),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,line).

% @soft(mark_rows_per_place_under_one_encoding_categories_below_61) The chart leaves most groups empty and a channel has under 61 categories.
preference(mark_rows_per_place_under_one_encoding_categories_below_61,Mark) :-
    entity(mark,_,Mark),
    derived(rows_per_place,Mark,under_one),
    entity(encoding,Mark,Encoding), measure(categories,Encoding,N), N < 61.

% @soft(mark_form_strip_plot) The chart is a strip plot.
preference(mark_form_strip_plot,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,strip_plot).

% @soft(boxplot) The chart has box plots.
preference(boxplot,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,boxplot).

% @soft(detail) The detail channel is used.
preference(detail,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,detail).

% @soft(boxplot_task_value) The chart has box plots, when the reader compares values.
preference(boxplot_task_value,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,boxplot),
    attribute(task,root,value).

% @soft(y_role_level) The y axis shows numbers or times as categories.
preference(y_role_level,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,y),
    derived(role,Encoding,level).

% @soft(encoding_role_time_rows_per_place_few_summarised) A channel shows time on a continuous scale, when the chart has at most 4 rows per group and summarises rows.
preference(encoding_role_time_rows_per_place_few_summarised,Encoding) :-
    derived(role,Encoding,time),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(rows_per_place,Mark,few),
    derived(summarised,Mark,true).

% @soft(color_rows_per_place_many_field_interesting) Colour shows a main field, when the chart has over 4 rows per group.
preference(color_rows_per_place_many_field_interesting,Encoding) :-
    attribute((encoding,channel),Encoding,color),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(rows_per_place,Mark,many),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(mark_form_dots_over_time_large) The chart has dots over time, when the table has over 20,000 rows.
preference(mark_form_dots_over_time_large,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,dots_over_time),
    derived(large,root,true).

% @soft(size_task_value_field_interesting) Size shows a main field, when the reader compares values.
preference(size_task_value_field_interesting,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,size),
    attribute(task,root,value),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(encoding_grouped_categories_from_7) A channel sets its marks side by side and has at least 7 categories.
preference(encoding_grouped_categories_from_7,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,grouped),Encoding,true),
    measure(categories,Encoding,N), N >= 7.

% @soft(mark_x_categories_below_61_no_y) The chart has no y axis and the x axis has under 61 categories.
preference(mark_x_categories_below_61_no_y,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), measure(categories,Encoding,N), N < 61,
    #count { 1 : entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,y) } = 0.

% @soft(mark_form_line_over_values_rows_per_place_under_one) The chart has a line over numbers and leaves most groups empty.
preference(mark_form_line_over_values_rows_per_place_under_one,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,line_over_values),
    derived(rows_per_place,Mark,under_one).

% @soft(mark_form_time_series_rows_per_place_under_one) The chart is a time series and leaves most groups empty.
preference(mark_form_time_series_rows_per_place_under_one,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,time_series),
    derived(rows_per_place,Mark,under_one).

% @soft(encoding_stack_zero_role_measure) A channel is stacked and shows raw numbers.
preference(encoding_stack_zero_role_measure,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,stack),Encoding,zero),
    derived(role,Encoding,measure).

% @soft(y_role_period) The y axis shows periods.
preference(y_role_period,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,y),
    derived(role,Encoding,period).

% @soft(size_rows_per_place_many) Size is used, when the chart has over 4 rows per group.
preference(size_rows_per_place_many,Encoding) :-
    attribute((encoding,channel),Encoding,size),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(rows_per_place,Mark,many).

% @soft(mark_form_line_over_categories_large) The chart has a line over categories, when the table has over 20,000 rows.
preference(mark_form_line_over_categories_large,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,line_over_categories),
    derived(large,root,true).

% @soft(boxplot_rows_per_place_under_one) The chart has box plots and leaves most groups empty.
preference(boxplot_rows_per_place_under_one,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,boxplot),
    derived(rows_per_place,Mark,under_one).

% @soft(color_amount) Colour shows an amount.
preference(color_amount,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,color),
    derived(amount,Encoding,true).

% @soft(mark_no_color_size_role_time) The chart has no colour and size shows time on a continuous scale.
preference(mark_no_color_size_role_time,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,size), derived(role,Encoding,time),
    #count { 1 : entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,color) } = 0.

% @soft(encoding_role_summary_form_dot_grid) A channel shows a summary, when the chart is a dot grid.
preference(encoding_role_summary_form_dot_grid,Encoding) :-
    derived(role,Encoding,summary),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_grid).

% @soft(detail_not_summarised) The detail channel is used, when the chart shows single rows.
preference(detail_not_summarised,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,detail),
    #count { 1 : entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(summarised,Mark,true) } = 0.

% @soft(encoding_not_graded_role_measure_task_hides_rows) A channel does not treat a rating as continuous and shows raw numbers, when the reader has a task and the chart draws rows over one another.
preference(encoding_not_graded_role_measure_task_hides_rows,Encoding) :-
    derived(role,Encoding,measure),
    attribute(task,root,_),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(hides_rows,Mark,true),
    not derived(graded,Encoding,true).

% @soft(facet_ranges_boxplot) A set of panels shows bins or periods, when the chart has box plots.
preference(facet_ranges_boxplot,Facet) :-
    derived(ranges,Facet,true),
    entity(facet,View,Facet), entity(view,_,View), entity(mark,View,Mark), attribute((mark,type),Mark,boxplot).

% @soft(detail_large) The detail channel is used, when the table has over 20,000 rows.
preference(detail_large,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,detail),
    derived(large,root,true).

% @soft(bar_no_y) The chart has bars and no y axis.
preference(bar_no_y,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y) } = 0.

% @soft(detail_ranges) The detail channel shows bins or periods.
preference(detail_ranges,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,detail),
    derived(ranges,Encoding,true).

% @soft(encoding_categories_from_7_task_summary_form_scatter_plot) A channel has at least 7 categories, when the reader compares summaries and the chart is a scatter plot.
preference(encoding_categories_from_7_task_summary_form_scatter_plot,Encoding) :-
    measure(categories,Encoding,N), N >= 7,
    attribute(task,root,summary),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,scatter_plot).

% @soft(line_encoding_role_measure_field_interesting) A channel shows raw numbers and a main field, when the chart has lines.
preference(line_encoding_role_measure_field_interesting,Encoding) :-
    derived(role,Encoding,measure),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,line),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(encoding_form_pie_field_interesting) A channel shows a main field, when the chart is a pie chart.
preference(encoding_form_pie_field_interesting,Encoding) :-
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,pie),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(mark_form_bar_chart_no_x) The chart is a bar chart and has no x axis.
preference(mark_form_bar_chart_no_x,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,bar_chart),
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x) } = 0.

% @soft(encoding_form_time_series_no_facet_field_interesting) A channel shows a main field, when the chart is a time series and has no set of panels.
preference(encoding_form_time_series_no_facet_field_interesting,Encoding) :-
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,time_series),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true),
    #count { 1 : entity(mark,View,Mark), entity(view,_,View), entity(facet,View,Facet) } = 0.

% @soft(color_role_level_field_interesting) Colour shows numbers or times as categories and a main field.
preference(color_role_level_field_interesting,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,color),
    derived(role,Encoding,level),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(bar_encoding_role_category_task_value_field_interesting) A channel shows names and a main field, when the chart has bars and the reader compares values.
preference(bar_encoding_role_category_task_value_field_interesting,Encoding) :-
    derived(role,Encoding,category),
    attribute(task,root,value),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,bar),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(bar_x_role_measure_field_interesting) The x axis shows raw numbers and a main field, when the chart has bars.
preference(bar_x_role_measure_field_interesting,Encoding) :-
    attribute((encoding,channel),Encoding,x),
    derived(role,Encoding,measure),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,bar),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(mark_encoding_field_interesting_y_categories_from_11_steps) A channel shows a main field and the y axis has at least 11 categories (again at 21 and 61).
preference(mark_encoding_field_interesting_y_categories_from_11_steps,(Mark,Step)) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), linked(field,Encoding,Field), attribute((field,interesting),Field,true),
    entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,y), measure(categories,Encoding2,N), Step = (11;21;61), N >= Step.

% @soft(mark_form_scatter_plot_large) The chart is a scatter plot, when the table has over 20,000 rows.
preference(mark_form_scatter_plot_large,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,scatter_plot),
    derived(large,root,true).

% @soft(encoding_ranges_form_time_series) A channel shows bins or periods, when the chart is a time series.
preference(encoding_ranges_form_time_series,Encoding) :-
    derived(ranges,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,time_series).

% @soft(encoding_amount_count_encoding_from_3) A channel shows an amount, when the chart has at least 3 channels.
preference(encoding_amount_count_encoding_from_3,Encoding) :-
    derived(amount,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), measure(count(encoding),Mark,N), N >= 3.

% @soft(mark_form_bars_over_bins) The chart has bars over bins.
preference(mark_form_bars_over_bins,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,bars_over_bins).

% @soft(encoding_role_measure_task_summary) A channel shows raw numbers, when the reader compares summaries.
preference(encoding_role_measure_task_summary,Encoding) :-
    entity(encoding,_,Encoding),
    derived(role,Encoding,measure),
    attribute(task,root,summary).

% @soft(mark_encoding_field_interesting_no_color) The chart has no colour and a channel shows a main field.
preference(mark_encoding_field_interesting_no_color,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), linked(field,Encoding,Field), attribute((field,interesting),Field,true),
    #count { 1 : entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,color) } = 0.

% @soft(mark_form_dots_over_time) The chart has dots over time.
preference(mark_form_dots_over_time,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,dots_over_time).

% @soft(color_form_bar_chart) Colour is used, when the chart is a bar chart.
preference(color_form_bar_chart,Encoding) :-
    attribute((encoding,channel),Encoding,color),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,bar_chart).

% @soft(bar_encoding_ranges) A channel shows bins or periods, when the chart has bars.
preference(bar_encoding_ranges,Encoding) :-
    derived(ranges,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,bar).

% @soft(bar_encoding_role_summary) A channel shows a summary, when the chart has bars.
preference(bar_encoding_role_summary,Encoding) :-
    derived(role,Encoding,summary),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,bar).
