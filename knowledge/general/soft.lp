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
case(form,Mark,10,profile) :-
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

% @soft(mark_form_dot_plot) A mark whose form is dot plot.
preference(mark_form_dot_plot,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,dot_plot).

% @soft(facet_categories_below_2000) A facet whose number of categories is below 2000.
preference(facet_categories_below_2000,Facet) :-
    entity(facet,_,Facet),
    measure(categories,Facet,N), N < 2000.

% @soft(size_not_amount) A size encoding that shows no amount.
preference(size_not_amount,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,size),
    not derived(amount,Encoding,true).

% @soft(encoding_forced) An encoding that treats many numbers or times as categories.
preference(encoding_forced,Encoding) :-
    entity(encoding,_,Encoding),
    derived(forced,Encoding,true).

% @soft(encoding_form_line_over_categories_field) An encoding with a field, in a mark whose form is line over categories.
preference(encoding_form_line_over_categories_field,Encoding) :-
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,line_over_categories),
    linked(field,Encoding,Field).

% @soft(tick) A tick mark.
preference(tick,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,tick).

% @soft(facet_ranges) A facet that shows bins or periods.
preference(facet_ranges,Facet) :-
    entity(facet,_,Facet),
    derived(ranges,Facet,true).

% @soft(encoding_not_positional_ranges) An encoding that is not positional and that shows bins or periods.
preference(encoding_not_positional_ranges,Encoding) :-
    entity(encoding,_,Encoding),
    derived(ranges,Encoding,true),
    not derived(positional,Encoding,true).

% @soft(mark_type_no_x) A mark that has a type and with no x encoding.
preference(mark_type_no_x,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,_),
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x) } = 0.

% @soft(mark_form_line_over_categories) A mark whose form is line over categories.
preference(mark_form_line_over_categories,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,line_over_categories).

% @soft(row) A row facet.
preference(row,Facet) :-
    entity(facet,_,Facet),
    attribute((facet,channel),Facet,row).

% @soft(encoding_ranges) An encoding that shows bins or periods.
preference(encoding_ranges,Encoding) :-
    entity(encoding,_,Encoding),
    derived(ranges,Encoding,true).

% @soft(encoding_not_positional) An encoding that is not positional.
preference(encoding_not_positional,Encoding) :-
    entity(encoding,_,Encoding),
    not derived(positional,Encoding,true).

% @soft(mark_form_profile) A mark whose form is profile.
preference(mark_form_profile,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,profile).

% @soft(mark_type_no_y) A mark that has a type and with no y encoding.
preference(mark_type_no_y,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,_),
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y) } = 0.

% @soft(mark_form_dot_grid) A mark whose form is dot grid.
preference(mark_form_dot_grid,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,dot_grid).

% @soft(area) An area mark.
preference(area,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,area).

% @soft(encoding_not_positional_ranges_summarised) An encoding that is not positional and that shows bins or periods, in a mark that is summarised.
preference(encoding_not_positional_ranges_summarised,Encoding) :-
    derived(ranges,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(summarised,Mark,true),
    not derived(positional,Encoding,true).

% @soft(facet_categories_from_22) A facet whose number of categories is at least 22.
preference(facet_categories_from_22,Facet) :-
    entity(facet,_,Facet),
    measure(categories,Facet,N), N >= 22.

% @soft(encoding_logarithmic_not_skewed) An encoding that has a log scale and that shows no very skewed measure.
preference(encoding_logarithmic_not_skewed,Encoding) :-
    entity(encoding,_,Encoding),
    derived(logarithmic,Encoding,true),
    not derived(skewed,Encoding,true).

% @soft(y_form_dot_grid) A y encoding, in a mark whose form is dot grid.
preference(y_form_dot_grid,Encoding) :-
    attribute((encoding,channel),Encoding,y),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_grid).

% @soft(mark_no_x_field_no_y_field) A mark with no x encoding with a field and with no y encoding with a field.
preference(mark_no_x_field_no_y_field,Mark) :-
    entity(mark,_,Mark),
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), linked(field,Encoding,Field) } = 0,
    #count { 1 : entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,y), linked(field,Encoding2,Field2) } = 0.

% @soft(mark_summarised_no_y_field) A mark that is summarised and with no y encoding with a field.
preference(mark_summarised_no_y_field,Mark) :-
    entity(mark,_,Mark),
    derived(summarised,Mark,true),
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), linked(field,Encoding,Field) } = 0.

% @soft(mark_form_dot_plot_y_field) A mark whose form is dot plot and with a y encoding with a field.
preference(mark_form_dot_plot_y_field,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,dot_plot),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), linked(field,Encoding,Field).

% @soft(mark_form_dot_plot_encoding_role_summary) A mark whose form is dot plot and with an encoding whose role is summary.
preference(mark_form_dot_plot_encoding_role_summary,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,dot_plot),
    entity(encoding,Mark,Encoding), derived(role,Encoding,summary).

% @soft(encoding_ranges_not_summarised) An encoding that shows bins or periods, in a mark that shows single rows.
preference(encoding_ranges_not_summarised,Encoding) :-
    entity(encoding,_,Encoding),
    derived(ranges,Encoding,true),
    #count { 1 : entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(summarised,Mark,true) } = 0.

% @soft(mark_color_categories_from_22) A mark with a color encoding whose number of categories is at least 22.
preference(mark_color_categories_from_22,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,color), measure(categories,Encoding,N), N >= 22.

% @soft(boxplot_rows_per_place_few) A boxplot mark whose number of rows for each place is few.
preference(boxplot_rows_per_place_few,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,boxplot),
    derived(rows_per_place,Mark,few).

% @soft(facet_categories_below_3000_categories_from_7) A facet whose number of categories is at least 7 and below 3000.
preference(facet_categories_below_3000_categories_from_7,Facet) :-
    entity(facet,_,Facet),
    measure(categories,Facet,N), N < 3000,
    measure(categories,Facet,N2), N2 >= 7.

% @soft(mark_facet_ranges_x) A mark with an x encoding, in a view with a facet that shows bins or periods.
preference(mark_facet_ranges_x,Mark) :-
    entity(mark,View,Mark), entity(view,_,View), entity(facet,View,Facet), derived(ranges,Facet,true),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x).

% @soft(area_encoding_summarised) An encoding, in an area mark that is summarised.
preference(area_encoding_summarised,Encoding) :-
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,area),
    derived(summarised,Mark,true).

% @soft(encoding_categories_below_2000_form_dot_grid_not_summarised) An encoding whose number of categories is below 2000, in a mark whose form is dot grid and that shows single rows.
preference(encoding_categories_below_2000_form_dot_grid_not_summarised,Encoding) :-
    measure(categories,Encoding,N), N < 2000,
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_grid),
    not derived(summarised,Mark,true).

% @soft(y_ranges) A y encoding that shows bins or periods.
preference(y_ranges,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,y),
    derived(ranges,Encoding,true).

% @soft(facet_categories_from_45) A facet whose number of categories is at least 45.
preference(facet_categories_from_45,Facet) :-
    entity(facet,_,Facet),
    measure(categories,Facet,N), N >= 45.

% @soft(mark_summarised_task_value) A mark that is summarised, when the task is value.
preference(mark_summarised_task_value,Mark) :-
    entity(mark,_,Mark),
    derived(summarised,Mark,true),
    attribute(task,root,value).

% @soft(mark_encoding_categories_below_30_color_field_interesting) A mark with an encoding whose number of categories is below 30 and with a color encoding whose field is of interest.
preference(mark_encoding_categories_below_30_color_field_interesting,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), measure(categories,Encoding,N), N < 30,
    entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,color), linked(field,Encoding2,Field), attribute((field,interesting),Field,true).

% @soft(y_role_time) A y encoding whose role is time.
preference(y_role_time,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,y),
    derived(role,Encoding,time).

% @soft(line_encoding_rows_per_place_under_one_field) An encoding with a field, in a line mark whose number of rows for each place is under one.
preference(line_encoding_rows_per_place_under_one_field,Encoding) :-
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,line),
    derived(rows_per_place,Mark,under_one),
    linked(field,Encoding,Field).

% @soft(point_not_summarised_large) A point mark that shows single rows, when the chart has over 20,000 rows.
preference(point_not_summarised_large,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,point),
    derived(large,root,true),
    not derived(summarised,Mark,true).

% @soft(mark_color_categories_from_11) A mark with a color encoding whose number of categories is at least 11.
preference(mark_color_categories_from_11,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,color), measure(categories,Encoding,N), N >= 11.

% @soft(encoding_categories_below_2000_form_dot_grid) An encoding whose number of categories is below 2000, in a mark whose form is dot grid.
preference(encoding_categories_below_2000_form_dot_grid,Encoding) :-
    measure(categories,Encoding,N), N < 2000,
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_grid).

% @soft(encoding_graded) An encoding that treats a number with few values as a measure.
preference(encoding_graded,Encoding) :-
    entity(encoding,_,Encoding),
    derived(graded,Encoding,true).

% @soft(boxplot_encoding_not_large) An encoding, in a boxplot mark, when the chart has at most 20,000 rows.
preference(boxplot_encoding_not_large,Encoding) :-
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,boxplot),
    not derived(large,root,true).

% @soft(size_categories_below_300) A size encoding whose number of categories is below 300.
preference(size_categories_below_300,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,size),
    measure(categories,Encoding,N), N < 300.

% @soft(mark_detail_categories_below_60) A mark with a detail encoding whose number of categories is below 60.
preference(mark_detail_categories_below_60,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,detail), measure(categories,Encoding,N), N < 60.

% @soft(line_encoding_role_count) A line mark with an encoding whose role is count.
preference(line_encoding_role_count,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,line),
    entity(encoding,Mark,Encoding), derived(role,Encoding,count).

% @soft(encoding_form_profile_summarised) An encoding, in a mark whose form is profile and that is summarised.
preference(encoding_form_profile_summarised,Encoding) :-
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,profile),
    derived(summarised,Mark,true).

% @soft(encoding_positional_categories_from_60) An encoding that is positional and whose number of categories is at least 60.
preference(encoding_positional_categories_from_60,Encoding) :-
    entity(encoding,_,Encoding),
    derived(positional,Encoding,true),
    measure(categories,Encoding,N), N >= 60.

% @soft(encoding_not_positional_role_time) An encoding that is not positional and whose role is time.
preference(encoding_not_positional_role_time,Encoding) :-
    entity(encoding,_,Encoding),
    derived(role,Encoding,time),
    not derived(positional,Encoding,true).

% @soft(mark_summarised_task_value_not_large) A mark that is summarised, when the task is value and the chart has at most 20,000 rows.
preference(mark_summarised_task_value_not_large,Mark) :-
    entity(mark,_,Mark),
    derived(summarised,Mark,true),
    attribute(task,root,value),
    not derived(large,root,true).

% @soft(size_categories_from_10) A size encoding whose number of categories is at least 10.
preference(size_categories_from_10,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,size),
    measure(categories,Encoding,N), N >= 10.

% @soft(encoding_role_time_rows_per_place_under_one_summarised) An encoding whose role is time, in a mark whose number of rows for each place is under one and that is summarised.
preference(encoding_role_time_rows_per_place_under_one_summarised,Encoding) :-
    derived(role,Encoding,time),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(rows_per_place,Mark,under_one),
    derived(summarised,Mark,true).

% @soft(mark_x_wordy) A mark with an x encoding that has long labels.
preference(mark_x_wordy,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(wordy,Encoding,true).

% @soft(mark_not_summarised_large) A mark that shows single rows, when the chart has over 20,000 rows.
preference(mark_not_summarised_large,Mark) :-
    entity(mark,_,Mark),
    derived(large,root,true),
    not derived(summarised,Mark,true).

% @soft(x_not_graded_facet_categories_from_22) An x encoding that treats no few-valued number as a measure, in a view with a facet whose number of categories is at least 22.
preference(x_not_graded_facet_categories_from_22,Encoding) :-
    attribute((encoding,channel),Encoding,x),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), entity(mark,View,Mark), entity(view,_,View), entity(facet,View,Facet), measure(categories,Facet,N), N >= 22,
    not derived(graded,Encoding,true).

% @soft(point) A point mark.
preference(point,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,point).

% @soft(mark_color_amount) A mark with a color encoding that shows an amount.
preference(mark_color_amount,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,color), derived(amount,Encoding,true).

% @soft(mark_detail_categories_below_22) A mark with a detail encoding whose number of categories is below 22.
preference(mark_detail_categories_below_22,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,detail), measure(categories,Encoding,N), N < 22.

% @soft(mark_form_scatter_plot_task_summary_encoding_field_interesting) A mark whose form is scatter plot and with an encoding whose field is of interest, when the task is summary.
preference(mark_form_scatter_plot_task_summary_encoding_field_interesting,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,scatter_plot),
    attribute(task,root,summary),
    entity(encoding,Mark,Encoding), linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(mark_form_profile_not_large) A mark whose form is profile, when the chart has at most 20,000 rows.
preference(mark_form_profile_not_large,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,profile),
    not derived(large,root,true).

% @soft(mark_rows_per_place_under_one) A mark whose number of rows for each place is under one.
preference(mark_rows_per_place_under_one,Mark) :-
    entity(mark,_,Mark),
    derived(rows_per_place,Mark,under_one).

% @soft(encoding_not_positional_categories_from_10) An encoding that is not positional and whose number of categories is at least 10.
preference(encoding_not_positional_categories_from_10,Encoding) :-
    entity(encoding,_,Encoding),
    measure(categories,Encoding,N), N >= 10,
    not derived(positional,Encoding,true).

% @soft(y_role_level) A y encoding whose role is level.
preference(y_role_level,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,y),
    derived(role,Encoding,level).

% @soft(boxplot_encoding_ranges) An encoding that shows bins or periods, in a boxplot mark.
preference(boxplot_encoding_ranges,Encoding) :-
    derived(ranges,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,boxplot).

% @soft(mark_no_detail_x_role_count) A mark with no detail encoding and with an x encoding whose role is count.
preference(mark_no_detail_x_role_count,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), derived(role,Encoding,count),
    #count { 1 : entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,detail) } = 0.

% @soft(x_role_category_categories_from_11) An x encoding whose role is category and whose number of categories is at least 11.
preference(x_role_category_categories_from_11,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,channel),Encoding,x),
    derived(role,Encoding,category),
    measure(categories,Encoding,N), N >= 11.

% @soft(encoding_amount_not_graded_hides_rows) An encoding that shows an amount and that treats no few-valued number as a measure, in a mark that draws rows over one another.
preference(encoding_amount_not_graded_hides_rows,Encoding) :-
    derived(amount,Encoding,true),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(hides_rows,Mark,true),
    not derived(graded,Encoding,true).

% @soft(mark_x_categories_from_30) A mark with an x encoding whose number of categories is at least 30.
preference(mark_x_categories_from_30,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), measure(categories,Encoding,N), N >= 30.

% @soft(area_rows_per_place_under_one) An area mark whose number of rows for each place is under one.
preference(area_rows_per_place_under_one,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,area),
    derived(rows_per_place,Mark,under_one).

% @soft(encoding_stack_zero_role_measure) An encoding whose stack is zero and whose role is measure.
preference(encoding_stack_zero_role_measure,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,stack),Encoding,zero),
    derived(role,Encoding,measure).

% @soft(tick_form_strip_plot_large) A tick mark whose form is strip plot, when the chart has over 20,000 rows.
preference(tick_form_strip_plot_large,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,tick),
    derived(form,Mark,strip_plot),
    derived(large,root,true).

% @soft(encoding_role_time_rows_per_place_few_summarised) An encoding whose role is time, in a mark whose number of rows for each place is few and that is summarised.
preference(encoding_role_time_rows_per_place_few_summarised,Encoding) :-
    derived(role,Encoding,time),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(rows_per_place,Mark,few),
    derived(summarised,Mark,true).

% @soft(mark_hides_rows) A mark that draws rows over one another.
preference(mark_hides_rows,Mark) :-
    entity(mark,_,Mark),
    derived(hides_rows,Mark,true).

% @soft(boxplot_task_value) A boxplot mark, when the task is value.
preference(boxplot_task_value,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,boxplot),
    attribute(task,root,value).

% @soft(encoding_role_summary_form_dot_grid) An encoding whose role is summary, in a mark whose form is dot grid.
preference(encoding_role_summary_form_dot_grid,Encoding) :-
    derived(role,Encoding,summary),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,dot_grid).

% @soft(size_task_value_form_strip_plot_field_interesting) A size encoding whose field is of interest, in a mark whose form is strip plot, when the task is value.
preference(size_task_value_form_strip_plot_field_interesting,Encoding) :-
    attribute((encoding,channel),Encoding,size),
    attribute(task,root,value),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,strip_plot),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(boxplot_facet) A boxplot mark, in a view with a facet.
preference(boxplot_facet,Mark) :-
    attribute((mark,type),Mark,boxplot),
    entity(mark,View,Mark), entity(view,_,View), entity(facet,View,Facet).

% @soft(shape_count_encoding_from_3) A shape encoding, in a mark whose number of encodings is at least 3.
preference(shape_count_encoding_from_3,Encoding) :-
    attribute((encoding,channel),Encoding,shape),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), measure(count(encoding),Mark,N), N >= 3.

% @soft(encoding_grouped_categories_from_7) An encoding that sets its marks side by side and whose number of categories is at least 7.
preference(encoding_grouped_categories_from_7,Encoding) :-
    entity(encoding,_,Encoding),
    attribute((encoding,grouped),Encoding,true),
    measure(categories,Encoding,N), N >= 7.

% @soft(encoding_not_logarithmic_positional_skewed) An encoding that has no log scale, that is positional and that shows a very skewed measure.
preference(encoding_not_logarithmic_positional_skewed,Encoding) :-
    entity(encoding,_,Encoding),
    derived(positional,Encoding,true),
    derived(skewed,Encoding,true),
    not derived(logarithmic,Encoding,true).

% @soft(mark_no_detail_y_role_period) A mark with no detail encoding and with a y encoding whose role is period.
preference(mark_no_detail_y_role_period,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,y), derived(role,Encoding,period),
    #count { 1 : entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,detail) } = 0.

% @soft(encoding_form_time_series_rows_per_place_under_one_field) An encoding with a field, in a mark whose form is time series and whose number of rows for each place is under one.
preference(encoding_form_time_series_rows_per_place_under_one_field,Encoding) :-
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), derived(form,Mark,time_series),
    derived(rows_per_place,Mark,under_one),
    linked(field,Encoding,Field).

% @soft(bar_hides_rows) A bar mark that draws rows over one another.
preference(bar_hides_rows,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    derived(hides_rows,Mark,true).

% @soft(boxplot_facet_ranges) A boxplot mark, in a view with a facet that shows bins or periods.
preference(boxplot_facet_ranges,Mark) :-
    attribute((mark,type),Mark,boxplot),
    entity(mark,View,Mark), entity(view,_,View), entity(facet,View,Facet), derived(ranges,Facet,true).

% @soft(line_encoding_not_logarithmic_role_measure_field_interesting) An encoding that has no log scale, whose role is measure and whose field is of interest, in a line mark.
preference(line_encoding_not_logarithmic_role_measure_field_interesting,Encoding) :-
    derived(role,Encoding,measure),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,line),
    linked(field,Encoding,Field), attribute((field,interesting),Field,true),
    not derived(logarithmic,Encoding,true).

% @soft(mark_form_bar_chart_summarised_no_x) A mark whose form is bar chart, that is summarised and with no x encoding.
preference(mark_form_bar_chart_summarised_no_x,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,bar_chart),
    derived(summarised,Mark,true),
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x) } = 0.

% @soft(mark_encoding_role_level_color_field_interesting) A mark with an encoding whose role is level and with a color encoding whose field is of interest.
preference(mark_encoding_role_level_color_field_interesting,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), derived(role,Encoding,level),
    entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,color), linked(field,Encoding2,Field), attribute((field,interesting),Field,true).

% @soft(mark_form_strip_plot_encoding_categories_below_50) A mark whose form is strip plot and with an encoding whose number of categories is below 50.
preference(mark_form_strip_plot_encoding_categories_below_50,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,strip_plot),
    entity(encoding,Mark,Encoding), measure(categories,Encoding,N), N < 50.

% @soft(point_form_strip_plot) A point mark whose form is strip plot.
preference(point_form_strip_plot,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,point),
    derived(form,Mark,strip_plot).

% @soft(bar_x_field_interesting) A bar mark with an x encoding whose field is of interest.
preference(bar_x_field_interesting,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,x), linked(field,Encoding,Field), attribute((field,interesting),Field,true).

% @soft(mark_form_strip_plot) A mark whose form is strip plot.
preference(mark_form_strip_plot,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,strip_plot).

% @soft(mark_not_summarised_task_summary_encoding_role_category) A mark that shows single rows and with an encoding whose role is category, when the task is summary.
preference(mark_not_summarised_task_summary_encoding_role_category,Mark) :-
    entity(mark,_,Mark),
    attribute(task,root,summary),
    entity(encoding,Mark,Encoding), derived(role,Encoding,category),
    not derived(summarised,Mark,true).

% @soft(mark_no_row_encoding_field_interesting_no_color) A mark with an encoding whose field is of interest and with no color encoding, in a view with no row facet.
preference(mark_no_row_encoding_field_interesting_no_color,Mark) :-
    entity(mark,_,Mark),
    entity(encoding,Mark,Encoding), linked(field,Encoding,Field), attribute((field,interesting),Field,true),
    #count { 1 : entity(mark,View,Mark), entity(view,_,View), entity(facet,View,Facet), attribute((facet,channel),Facet,row) } = 0,
    #count { 1 : entity(encoding,Mark,Encoding2), attribute((encoding,channel),Encoding2,color) } = 0.

% @soft(point_not_summarised_encoding_role_time) A point mark that shows single rows and with an encoding whose role is time.
preference(point_not_summarised_encoding_role_time,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,point),
    entity(encoding,Mark,Encoding), derived(role,Encoding,time),
    not derived(summarised,Mark,true).

% @soft(mark_form_dots_over_time) A mark whose form is dots over time.
preference(mark_form_dots_over_time,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,dots_over_time).

% @soft(mark_form_bars_over_bins_no_color) A mark whose form is bars over bins and with no color encoding.
preference(mark_form_bars_over_bins_no_color,Mark) :-
    entity(mark,_,Mark),
    derived(form,Mark,bars_over_bins),
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,color) } = 0.

% @soft(mark_count_encoding_from_2_no_color_field) A mark whose number of encodings is at least 2 and with no color encoding with a field.
preference(mark_count_encoding_from_2_no_color_field,Mark) :-
    entity(mark,_,Mark),
    measure(count(encoding),Mark,N), N >= 2,
    #count { 1 : entity(encoding,Mark,Encoding), attribute((encoding,channel),Encoding,color), linked(field,Encoding,Field) } = 0.

% @soft(bar_encoding_ranges) A bar mark with an encoding that shows bins or periods.
preference(bar_encoding_ranges,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,bar),
    entity(encoding,Mark,Encoding), derived(ranges,Encoding,true).

% @soft(bar_color) A color encoding, in a bar mark.
preference(bar_color,Encoding) :-
    attribute((encoding,channel),Encoding,color),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,bar).

% @soft(bar_encoding_role_summary) An encoding whose role is summary, in a bar mark.
preference(bar_encoding_role_summary,Encoding) :-
    derived(role,Encoding,summary),
    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,bar).
