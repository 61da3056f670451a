% The charts that `recommend` chooses from: one mark that shows each given field exactly once, perhaps a count,
% and perhaps a layer over it. It is read together with hard.lp. It may be given no statistics, and knows the
% fields' numbers through the hints of fields.lp. It also reads these:
%   _asked(Key,Value)    from constraints.lp: a requirement names this
%   _barred(Key,Value)   from constraints.lp: a prohibition names this
%   _known(Word)         the knowledge base has this word, so it can be trusted to judge what the word names
%   _task(Task)          the reader's task, unless the knowledge base has rules of its own for it
#defined _asked/2. #defined _barred/2. #defined _named/2. #defined _known/1. #defined _task/1.
#defined _order/2. #defined _role/2. #defined _key/2. #defined _ascending/1. #defined _stock/1. #defined _crowded/2.
#defined _names_columns/2. #defined _holds_columns/1. #defined _cut/1. #defined _whole/1. #defined _whole_within/2.
#defined _below/2. #defined _correlated/2. #defined _negative/1. #defined _over/2. #defined _pairs_over/3.
#defined _more/2. #defined _rows_over/1. #defined _sparse/1. #defined _wordy/1. #defined _scattered/1.
#defined _coarser_periods/3. #defined _own_periods/2. #defined _piled/1. #defined _patchy/2. #defined _teeming/1.

% The fields

_nominal(F) :- _role(F,(category;place;identifier;code)).
_ranked(F) :- _role(F,(ordered;calendar)).
_measure(F) :- _role(F,(amount;level;share;measure)).
_coordinate(F) :- _role(F,(longitude;latitude)).
_located :- 1 { _role(F,longitude) } 1, 1 { _role(G,latitude) } 1.

% Grades and steps are numbers too, and serve as the measure where there is no other.
_stands_in(F) :- _role(F,(ordered;step)), _type(F,number), not _measure(_).

% The order in which a line joins rows. A measure gives one only if the rows are sorted by it.
_sequence(F) :- _role(F,(time;step)).
_sequence(F) :- _ascending(F), _measure(F), not _role(_,time), not _role(_,step).
_sequence(F) :- _type(F,number), _asked(mark,(line;area)).
_in_order(F) :- _ranked(F), _over(F,3).

% The choices

_offered(mark,(point;bar;line;area;tick;rect)).
_offered(mark,boxplot) :- _known(boxplot).
_offered(mark,arc) :- _known(polar).
_offered(mark,arc) :- _task(share).
_offered(channel,(x;y;color;size;shape;detail;row;col)).
_offered(channel,end) :- _below(_,_).
_offered(channel,text) :- _asked(mark,text).
_offered(mark,text) :- _asked(channel,text).
_offered(stack,zero).
_offered(stack,normalize) :- _task(share).
_offered(Key,Value) :- _asked(Key,Value).

_way(F,discrete) :- _nominal(F).
_way(F,discrete) :- _ranked(F).
_way(F,discrete) :- _role(F,(time;step)), not _over(F,200).
_way(F,continuous) :- _type(F,(number;datetime)), not _nominal(F), not _ranked(F).
_way(F,(continuous;summary(mean))) :- _stands_in(F).
_way(F,(bins;summary(mean))) :- _measure(F).
_way(F,bins) :- _coordinate(F).
_way(F,bins) :- _role(F,step), _over(F,24).
_summed(F) :- _role(F,amount).
_summed(F) :- _whole(F).
_way(F,summary(sum)) :- _summed(F).
_way(F,summary(sum)) :- _role(F,(measure;share)), _task(share).
_way(F,periods) :- _coarser_periods(F,_,_).
_way(F,discrete) :- _type(F,_), _asked(scale,(ordinal;categorical)).
_way(F,continuous) :- _type(F,_), _asked(scale,T), T != ordinal, T != categorical.
_way(F,bins) :- _type(F,(number;string)), _asked(bin,_).
_way(F,summary(A)) :- _type(F,_), _asked(aggregate,A), A != count.

1 { _kind(T) : _offered(mark,T) } 1.
_item(F) :- entity(field,root,F).
{ _item(count) }.
1 { _on(I,C) : _offered(channel,C) } 1 :- _item(I).
:- _offered(channel,C), 2 { _on(I,C) }.
1 { _as(F,W) : _way(F,W) } 1 :- entity(field,root,F).
_as(count,summary(count)) :- _item(count).

_axis(I) :- _on(I,(x;y)).
_panel(I) :- _on(I,(row;col)).
_summary(I) :- _as(I,summary(_)).
_summarised :- _summary(_).
_divides(I) :- _as(I,(discrete;bins;periods)).
_path :- _kind((line;area)).
_runs_along(F) :- _as(F,continuous), _on(F,x), _sequence(F), _kind((line;area;bar)), _on(G,y), not _divides(G).
_raw(F) :- _as(F,continuous), not _type(F,datetime), not _runs_along(F), not _on(F,end).
_value(I) :- _summary(I).
_value(F) :- _raw(F).
_map :- _kind(point), _on(F,x), _role(F,longitude), _raw(F), _on(G,y), _role(G,latitude), _raw(G).

% Bars, lines, areas and boxes show a value along one axis, for each place on the other.
_extent(I) :- _kind((line;area;arc)), _on(I,y), _value(I).
_extent(I) :- _kind((bar;boxplot)), _axis(I), _value(I).
_range(F,G) :- _extent(F), _on(G,end), _below(F,G), _as(F,continuous), _as(G,continuous), _kind((bar;area)).
:- _on(G,end), not _range(_,G).
_series(I) :- _on(I,color), _divides(I).
_names_rows(F) :- _key(K,F), not 2 { _key(K,G) }, _as(F,discrete).
_one_bar_each :- _kind(bar), _axis(F), _names_rows(F).
{ _grouped } :- _kind(bar), _series(_), _axis(F), _as(F,discrete), not _one_bar_each.
_grouped :- _kind(boxplot), _series(_).
_stacked(I) :- _kind((bar;area;arc)), _extent(I), _series(_), not _grouped, not _one_bar_each.
1 { _offset(S) : _offered(stack,S) } 1 :- _stacked(_).
:- _kind(arc), _offset(normalize), not _asked(stack,normalize).
:- _range(_,_), _series(_).

_bend(F,T) :- _crowded(F,T).
_bend(I,T) :- _item(I), _asked(scale,T), T = (log;symlog;sqrt;pow).
{ _bent(I,T) : _bend(I,T) } 1 :- _value(I).
{ _bent(F,T) : _crowded(F,T) } 1 :- _as(F,bins), _axis(F).
_density :- _kind(rect), _on(count,color), 2 { _as(F,bins) }.
_bent(count,log) :- _density, _rows_over(2000), not _barred(scale,log), not _asked(scale,linear).

% Zero is left to the knowledge base if it has an opinion, and is otherwise where lengths and amounts need it.
_may_start_at_zero(I) :- _value(I), _axis(I), not _bent(I,log), not _map.
_needs_zero(I) :- _may_start_at_zero(I), _kind((bar;area;arc)), _extent(I), not _range(I,_), not _asked(zero,_).
_needs_zero(I) :- _may_start_at_zero(I), _as(I,summary(count;sum)), not _bent(I,_), not _asked(zero,_).
_needs_zero(I) :- _value(I), _on(I,size), not _bent(I,log).
_zero(I) :- _needs_zero(I).
{ _zero(I) } :- _may_start_at_zero(I), _known(zero).
{ _zero(I) } :- _may_start_at_zero(I), _asked(zero,_).

_bin_count(N) :- _asked(bin,N), N != any.
_fine_cells :- _density, _rows_over(20000).
_usual_bins(F,80) :- _as(F,bins), _axis(F), _fine_cells.
_usual_bins(F,50) :- _as(F,bins), _axis(F), _rows_over(2000), not _fine_cells.
_usual_bins(F,30) :- _as(F,bins), _axis(F), _rows_over(100), not _rows_over(2000).
_usual_bins(F,10) :- _as(F,bins), _axis(F), not _rows_over(100).
_usual_bins(F,6) :- _as(F,bins), not _axis(F).
_bins(F,N) :- _usual_bins(F,N), not _bin_count(_).
1 { _bins(F,N) : _bin_count(N) } 1 :- _as(F,bins), _bin_count(_).

% A layer over the mark. The knowledge base must know that a layer is no second chart.
_single :- not _panel(_), not _on(_,color), not _on(_,size).
_plain_bars :- _kind(bar), _axis(F), _as(F,discrete), not _over(F,24), _extent(_), not _panel(_), not _on(_,color),
    not _range(_,_).
_scatter(F,G) :- _kind(point), _on(F,x), _on(G,y), _value(F), _value(G), not _map.
_fits(shares) :- _kind(arc), not _panel(_).
_fits(shares) :- _plain_bars, _extent(I), _adds_up(I), not _negative(I).
_fits(labels) :- _plain_bars.
_fits(names) :- _scatter(_,_), _on(F,detail), _nominal(F), _one_mark_for(F), not _panel(_).
_fits(names) :- _map, _on(F,detail), _nominal(F), _names_rows(F), not _over(F,50), not _panel(_).
_fits(trend) :- _scatter(_,_), not _summarised, not _panel(_), not _series(_).
_fits(means) :- _kind((point;tick)), not _summarised, not _row_by_row, _single, _axis(F), _as(F,discrete), _axis(G), _raw(G).
_fits(highlights) :- _kind(line), _on(_,detail), _single.
_one_mark_for(F) :- _names_rows(F).
_one_mark_for(F) :- _summarised, _groups(F), not 2 { _groups(G) }.
_helps(L) :- _fits(L), L = (names;means;highlights).
_helps(labels) :- _fits(labels), not _task(share).
_helps(shares) :- _fits(shares), _kind(arc).
_helps(shares) :- _fits(shares), _task(share).
_helps(trend) :- _fits(trend), _scatter(F,G), _correlated(F,G), not _fits(names).
{ _layer(L) : _helps(L), _known(uncounted) ; _layer(L) : _fits(L), _asked(layer,(L;any)) ; _layer(shares) : _helps(shares) } 1.

% The chart's facts

entity(view,root,view). entity(mark,view,mark).
attribute((view,coordinates),view,polar) :- _kind(arc).
attribute((view,coordinates),view,geographic) :- _map.
attribute((view,coordinates),view,cartesian) :- not _kind(arc), not _map.
attribute((mark,type),mark,bar) :- _kind(arc).
attribute((mark,type),mark,T) :- _kind(T), T != arc.
_part(encoding,I,encoding(I)) :- _item(I), not _panel(I), not _on(I,end).
_part(facet,I,facet(I)) :- _panel(I), I != count.
entity(encoding,mark,E) :- _part(encoding,_,E).
entity(facet,view,E) :- _part(facet,_,E).
attribute((encoding,channel),encoding(I),C) :- _on(I,C), _part(encoding,I,_).
attribute((facet,channel),facet(I),C) :- _on(I,C), _part(facet,I,_).
attribute((K,field),E,Name) :- _part(K,F,E), attribute((field,name),F,Name).
attribute((K,binning),E,N) :- _part(K,F,E), _bins(F,N).
attribute((K,binning),E,N) :- _part(K,F,E), _as(F,periods), _coarser_periods(F,_,N).
attribute((K,time_unit),E,U) :- _part(K,F,E), _as(F,periods), _coarser_periods(F,U,_).
attribute((K,time_unit),E,U) :- _part(K,F,E), _as(F,discrete), _own_periods(F,U).
attribute((encoding,aggregate),encoding(I),A) :- _as(I,summary(A)).
attribute((encoding,stack),encoding(I),S) :- _stacked(I), _offset(S).
attribute((encoding,grouped),encoding(I),true) :- _series(I), _grouped.
attribute((encoding,ranged),encoding(F),true) :- _range(F,_).
attribute((encoding,end_field),encoding(F),Name) :- _range(F,G), attribute((field,name),G,Name).
entity(scale,view,scale(I)) :- _part(encoding,I,_).
attribute((scale,channel),scale(I),C) :- attribute((encoding,channel),encoding(I),C).
attribute((scale,zero),scale(I),true) :- _zero(I).
_hues(F) :- _as(F,discrete), _on(F,color), _nominal(F).
_hues(F) :- _as(F,discrete), _on(F,color), _role(F,(time;step;ordered;calendar)), not _over(F,3).
{ _hues(F) } :- _as(F,discrete), _on(F,color), _asked(scale,categorical).
attribute((scale,type),scale(F),categorical) :- _hues(F), not _shades(F).
{ _shades(F) } :- _hues(F), _asked(scale,ordinal).
attribute((scale,type),scale(F),ordinal) :- _shades(F).
attribute((scale,type),scale(F),ordinal) :- _as(F,discrete), not _hues(F), not _panel(F).
attribute((scale,type),scale(I),T) :- _bent(I,T).
attribute((scale,type),scale(I),linear) :- _part(encoding,I,_), not _as(I,discrete), not _bent(I,_).

% A layer stands where the mark does, so it only states what it is.
_layer_mark((labels;shares;names),text). _layer_mark((trend;highlights),line). _layer_mark(means,point).
entity(mark,view,layer) :- _layer(_).
attribute((mark,overlay),layer,true) :- _layer(_).
attribute((mark,purpose),layer,L) :- _layer(L).
attribute((mark,type),layer,T) :- _layer(L), _layer_mark(L,T).
attribute((mark,fixed),layer,(x;y;text)) :- _layer(_).

:- _summary(I), _on(I,(row;col;detail)).
:- _as(F,continuous), _on(F,(row;col;detail)).

% Columns that are shown as one. Their names go on colour only if they share their units.
:- _names_columns(F,_), not _panel(F), not _on(F,color).
:- _names_columns(F,mixed), not _panel(F).
:- _names_columns(F,mixed), _on(F,col), _on(G,y), _holds_columns(G), not _over(F,6), not _on(_,row).
:- _names_columns(_,mixed), _holds_columns(F), _as(F,bins).
:- _holds_columns(F), not _axis(F), not _kind(arc).

% A chart that Chartlore proposes is held to more than one that a person has drawn on purpose.

% @hard(axis_unused) Both axes are used before any other channel.
fault(axis_unused,E) :- _part(_,I,E), _on(I,C), not _axis(I), not _asked(channel,C), not _kind(arc), A = (x;y), not _on(_,A),
    not _names_columns(I,mixed).
fault(axis_unused,mark) :- not _axis(_).

% @hard(nothing_to_summarise) A summary needs groups, and groups of more than one row.
_groups(F) :- _item(F), not _summary(F).
_row_by_row :- _key(K,_), _apart(F) : _key(K,F).
_apart(F) :- _as(F,discrete).
_apart(F) :- _as(F,continuous), _role(F,time).
_apart(F) :- _as(F,continuous), _role(F,step), _kind(point), _measure(_).
_apart(F) :- _runs_along(F).
fault(nothing_to_summarise,encoding(I)) :- _as(I,summary(A)), not _groups(_), not _asked(aggregate,A).
fault(nothing_to_summarise,encoding(I)) :- _as(I,summary(A)), _names_columns(F,mixed), not 2 { _groups(G) }, not _asked(aggregate,A).
fault(nothing_to_summarise,encoding(I)) :- _as(I,summary(A)), _row_by_row, 2 { entity(field,root,F) }, not _asked(aggregate,A).
fault(nothing_to_summarise,mark) :- _kind(boxplot), _row_by_row, not _asked(mark,boxplot).

% @hard(summary_by_measure) A summary is taken over categories, bins or times, and not over a measure's every value.
fault(summary_by_measure,encoding(F)) :- _summarised, _raw(F), not _gathers(F).
_gathers(F) :- _map, _piled(_), _coordinate(F).
fault(summary_by_measure,encoding(F)) :- _summarised, _runs_along(F), _measure(F), not _asked(mark,line), not _asked(mark,area).

% @hard(unfit_summary) Amounts and the shares of one whole are added up, and other numbers averaged. What is counted anew at each time is not added up over time.
fault(unfit_summary,encoding(F)) :- _as(F,summary(mean)), _summed(F), not _as(_,bins), not _asked(aggregate,mean),
    not _barred(aggregate,sum).
fault(unfit_summary,encoding(F)) :- _as(F,summary(sum)), _as(_,bins), not _asked(aggregate,sum).
fault(unfit_summary,encoding(F)) :- _as(F,summary(sum)), _stock(F), _as(_,periods), not _asked(aggregate,sum).

% @hard(count_beside_summary) A count is only added to a chart with no other summary.
fault(count_beside_summary,encoding(count)) :- _item(count), _summary(F), F != count, not _asked(aggregate,count).

% @hard(bins_without_summary) Bins on an axis need a count or a summary to show.
fault(bins_without_summary,encoding(F)) :- _as(F,(bins;periods)), _axis(F), not _summarised, not _kind(boxplot).

% @hard(hidden_rows) Bars, lines, areas and cells hide rows that share a place, unless these are summarised.
fault(hidden_rows,mark) :- _kind((bar;line;area;rect;arc;text)), not _summarised, not _row_by_row.

% @hard(too_many_marks) Over 20,000 marks hide one another and are slow to draw. A map can take 100,000.
fault(too_many_marks,mark) :- _rows_over(20000), not _summarised, not _kind(boxplot), not _map, not _asked(mark,_).
fault(too_many_marks,mark) :- _rows_over(100000), _map, not _asked(mark,_), not 3 { _item(I) }.

% @hard(lone_points) A line for each row has only one point, and so is not drawn.
fault(lone_points,mark) :- _path, _names_rows(F), not _axis(F).

% @hard(axes_unfit_for_mark) The mark needs other axes: a value and a category, or for a line a value over something in order.
fault(axes_unfit_for_mark,mark) :- _kind((bar;line;area;boxplot;arc)), not 1 { _extent(I) } 1.
fault(axes_unfit_for_mark,encoding(I)) :- _kind(boxplot), _axis(I), not _extent(I), not _divides(I).
fault(axes_unfit_for_mark,encoding(I)) :- _kind(bar), _axis(I), not _extent(I), not _divides(I), not _runs_along(I).
fault(axes_unfit_for_mark,encoding(F)) :- _path, _on(F,x), not _runs_along(F), not _as(F,periods), not _as(F,bins),
    not _in_order(F), not _asked(mark,line), not _asked(mark,area), not _asked(scale,ordinal).
fault(axes_unfit_for_mark,encoding(I)) :- _path, _on(I,x), _summary(I).
fault(axes_unfit_for_mark,encoding(F)) :- _extent(F), _coordinate(F), not _kind(boxplot), not _asked(mark,_).
fault(axes_unfit_for_mark,encoding(I)) :- _kind(rect), _axis(I), not _divides(I).
fault(axes_unfit_for_mark,mark) :- _kind(rect), not _coloured_by_value.
fault(axes_unfit_for_mark,mark) :- _kind(tick), not 1 { _axis(I) : not _divides(I) } 1.
fault(axes_unfit_for_mark,encoding(I)) :- _kind(arc), _on(I,x).
fault(axes_unfit_for_mark,mark) :- _kind(arc), not _series(_).
fault(axes_unfit_for_mark,encoding(I)) :- _kind(boxplot), _summary(I).
fault(axes_unfit_for_mark,mark) :- _grouped, #false : _axis(F), _as(F,discrete).
_coloured_by_value :- _on(I,color), _value(I).

% @hard(not_a_map) Longitude goes across and latitude up.
fault(not_a_map,E) :- _located, _part(_,F,E), _role(F,longitude), not _on(F,x), not _asked(channel,_).
fault(not_a_map,E) :- _located, _part(_,F,E), _role(F,latitude), not _on(F,y), not _asked(channel,_).

% @hard(channel_unfit_for_mark) This channel would not be readable on this mark.
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,size), not _kind(point), not _asked(channel,size).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,size), not _value(I), not _asked(channel,size).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,size), _bent(I,_), not _asked(scale,_).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,detail), not _kind(point), not _kind(line), not _kind(tick).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,detail), _as(_,bins), not _asked(channel,detail).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,color), not _divides(I), _kind((line;area;boxplot;arc)).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,color), _role(I,time), _as(I,continuous), not _kind(point).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,shape), not _as(I,discrete).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,shape), _path, not _asked(channel,shape).
fault(channel_unfit_for_mark,encoding(I)) :- _bent(I,_), _extent(I), _kind((bar;area;arc)), not _asked(scale,_).
fault(channel_unfit_for_mark,E) :- _part(_,F,E), _as(F,bins), not _axis(F), not _asked(bin,_), not _asked(channel,_).

% @hard(nothing_to_compare) One category needs a count to go with it.
fault(nothing_to_compare,encoding(F)) :- _as(F,discrete), not 2 { _item(I) }.

% @hard(parts_of_no_whole) Only amounts from zero up, and shares of one whole, can be stacked or be slices of a pie.
_adds_up(count).
_adds_up(F) :- _role(F,amount), not _holds_columns(F), not _as(F,summary(mean)).
_adds_up(F) :- _whole(F), _item(F).
_adds_up(F) :- _whole_within(F,G), _axis(G).
_adds_up(F) :- _role(F,(amount;measure;share)), _task(share), not _as(F,summary(mean)).
_meant_to_stack :- _named(stack,_).
_meant_to_stack :- _asked(mark,(arc;area)).
fault(parts_of_no_whole,encoding(I)) :- _stacked(I), not _adds_up(I), not _meant_to_stack.
fault(parts_of_no_whole,encoding(I)) :- _stacked(I), _negative(I), not _meant_to_stack.
fault(parts_of_no_whole,encoding(F)) :- _cut(F), _series(F), _of_a_whole, not _meant_to_stack.
_of_a_whole :- _kind(arc).
_of_a_whole :- _offset(normalize).
fault(parts_of_no_whole,encoding(F)) :- _stacked(_), _series(F), _role(F,time), _stock(_), not _meant_to_stack.

% @hard(too_many_categories) There is room for 50 names on an axis, 10 hues, 8 coloured lines, 6 slices, areas or shapes, and 20 panels.
_most(F,C,50) :- _on(F,C), C = (x;y), not _role(F,time), not _role(F,step).
_most(F,C,24) :- _on(F,C), C = (x;y), _role(F,(time;step)), not _kind(rect), not _kind(boxplot).
_most(F,C,50) :- _on(F,C), C = (x;y), _kind(boxplot).
_most(F,color,10) :- _on(F,color).
_most(F,color,8) :- _on(F,color), _kind(line).
_most(F,color,6) :- _on(F,color), _kind(area).
_most(F,color,6) :- _on(F,color), _kind(arc), not _asked(mark,arc).
_most(F,color,6) :- _on(F,color), _grouped.
_most(F,shape,6) :- _on(F,shape).
_most(F,col,20) :- _on(F,col).
_most(F,col,6) :- _on(F,col), _on(_,row).
_most(F,row,6) :- _on(F,row).
_placed :- _asked(channel,_).
fault(too_many_categories,E) :- _part(_,F,E), _as(F,discrete), _most(F,C,N), _over(F,N), not _asked(channel,C).
fault(too_many_categories,E) :- _part(_,F,E), _as(F,periods), not _axis(F), _coarser_periods(F,_,N), N > 6, not _placed.
fault(too_many_categories,E) :- _part(_,G,E), _crowds(G), not _placed.
_names(F,C) :- _on(F,C), C = (x;y), _as(F,discrete).
_crowds(G) :- _grouped, _series(G), _names(F,_), _pairs_over(F,G,60).
_crowds(G) :- _grouped, _panel(G), _names(F,_), _series(H), _pairs_over(F,H,30).
_crowds(G) :- _on(G,col), _on(F,row), _pairs_over(F,G,30).
_crowds(G) :- _on(G,col), _names(F,y), _pairs_over(F,G,160).
_crowds(G) :- _on(G,col), _names(F,x), _type(F,string), _pairs_over(F,G,60), _over(F,6).
_crowds(G) :- _on(G,row), _names(F,y), _pairs_over(F,G,30).

% @hard(log_of_summary) A summary of values that reach or cross zero may do so too, which a log scale cannot show.
fault(log_of_summary,encoding(F)) :- _bent(F,log), _summary(F), _reaches_zero(F), not _counts(encoding(F)).

% What serves each task.
_serves(trend) :- _kind((line;area;bar)), _on(F,x), _role(F,(time;step;calendar)), not _as(F,bins).
_serves(trend) :- _path, _runs_along(_).
_ranks :- _kind((bar;point)), _axis(F), _nominal(F), _value_on_axis, not _offset(normalize).
_serves(ranking) :- _ranks, _summarised.
_serves(ranking) :- _ranks, _row_by_row.
_serves(share) :- _kind(arc).
_serves(share) :- _offset(normalize).
_serves(share) :- _layer(shares).
_serves(share) :- _stacked(F), _whole_within(F,_).
_serves(share) :- _kind(bar), _names(_,_), _extent(I), _whole(I).
_serves(distribution) :- _kind(boxplot).
_serves(distribution) :- _item(count), _as(_,bins).
_serves(distribution) :- _item(count), not _measure(_), not _kind(arc).
_serves(distribution) :- _kind((point;tick)), 1 { _raw(F) : _axis(F) } 1, not _summarised, _divides(G) : _axis(G), not _raw(G).
_serves(relation) :- _scatter(_,_).
_serves(relation) :- _kind((rect;boxplot;point;tick)), 2 { _axis(F) : entity(field,root,F) }, not 2 { _measure(G) }.
_serves(relation) :- _density.

% @hard(no_trend) A trend needs one column of times, calendar parts or even steps. A table with a column for each year must first get a row for each.
% @hard(no_ranking) A ranking needs a category, and a number or a count for each of its values.
% @hard(no_share) A share needs a category, and a count or an amount that is never negative.
% @hard(no_distribution) A distribution needs a number or a category, and many rows.
% @hard(no_relation) A relation needs two columns.
_fails(trend,no_trend). _fails(ranking,no_ranking). _fails(share,no_share). _fails(distribution,no_distribution).
_fails(relation,no_relation).
fault(Rule,mark) :- _task(T), _fails(T,Rule), not _serves(T).

% Conventions. A chart that departs from one is sound, but only comes after those that do not: _unusual(Why).

% Values are read best by position, except in a grid of cells. A few series over time are lines, and no grid.
_value_on_axis :- _value(I), _axis(I).
_unusual(value_off_axis) :- _value(_), not _value_on_axis, not _kind(rect), not _kind(text), not _bulk(I) : _on(I,size).
_unusual(value_off_axis) :- _raw(_), not _value_on_axis, not _row_by_row.
_unusual(value_off_axis) :- _kind(rect), _axis(F), _role(F,time), _axis(G), _nominal(G), not _over(G,8).
_unusual(value_off_axis) :- _on(I,size), I != count, not _value_on_axis, _axis(F), _role(F,time), _over(F,10).
_unusual(value_off_axis) :- _kind(bar), _on(F,color), _raw(F).
_unusual(no_value) :- not _value(_), not _row_by_row, 2 { _item(I) }.
_unusual(value_off_axis) :- _on(I,color), _summary(I), not _kind(rect), not _scatter(_,_), not _map.
_unusual(value_off_axis) :- _kind((point;tick)), _value_on_axis, _value(I), not _axis(I), _names(F,_), _nominal(F).
_unusual(value_off_axis) :- _kind(rect), _summary(I), I != count, _names(F,x), _names(G,y), not _pairs_over(F,G,30).

% Time and steps run from left to right, unless time has few values. A few years are compared month by month.
_other_on_x(F) :- _item(F), _on(G,x), G != F, _role(G,(time;calendar)).
_unusual(time_off_x) :- _role(F,time), _over(F,10), not _on(F,x), not _other_on_x(F), not _map, not _task(relation).
_unusual(time_off_x) :- _role(F,time), not _over(F,10), _on(F,x), _role(G,calendar), _over(G,3), not _axis(G).
_unusual(time_off_x) :- _role(F,(step;time)), _as(F,continuous), _on(F,y), _on(G,x), _measure(G).
_unusual(time_off_x) :- _role(F,(time;step;calendar)), _on(F,y), not _value(F), not _kind(rect), not _wordy(F), _on(G,x), not _divides(G).
_unusual(lone_y_axis) :- _on(_,y), not _on(_,x), not _kind(arc).

% Long or many names go down the side, where they can be read.
_unusual(labels_do_not_fit) :- _names(F,x), _wordy(F), not _path, _on(G,y), not _divides(G).
_unusual(labels_do_not_fit) :- _names(F,x), _type(F,string), _nominal(F), _over(F,3), _on(_,col), _on(G,y), not _divides(G).

% Of two categories, the axis takes the one that names each row, or else the one with more values. Shares are
% of the grades within each group, as of the answers in a survey.
_unusual(names_off_axis) :- _names_rows(F), _nominal(F), not _axis(F), _names(G,_), not _names_rows(G).
_unusual(names_off_axis) :- _more(F,G), _nominal(G), _names(G,_), not _names_rows(G), _as(F,discrete), not _axis(F), not _on(F,detail),
    _value_on_axis, not _names_columns(F,_), not _offset(normalize).
_unusual(answers_on_axis) :- _offset(normalize), _names(F,_), _role(F,ordered), not _over(F,10), _series(G), _nominal(G).
_unusual(panel_for_each_row) :- _names_rows(F), _panel(F), _rows_over(1).

% Colour tells a few series apart. Shapes come after it, and marks that look alike must be named or be lines.
_unusual(needless_panels) :- _panel(F), _kind((line;point)), not _over(F,6), not _on(_,color), not _on(_,detail),
    not _names_columns(F,mixed), not _barred(channel,color).
_unusual(needless_panels) :- _panel(F), _kind((bar;boxplot)), not _over(F,3), _names(G,_), not _pairs_over(F,G,60), not _on(_,color),
    not _names_columns(F,mixed), not _barred(channel,color).
_unusual(needless_panels) :- _on(F,row), _on(G,col), not _on(_,color), not _barred(channel,color).
_unusual(needless_shapes) :- _on(_,shape), not _on(_,color), not _barred(channel,color).
_unusual(unseen_field) :- _on(F,detail), not _over(F,8).
_unusual(unseen_field) :- _on(F,detail), not _path, not _map, not _one_mark_for(F), not _row_by_row.

% A population sizes the bubbles.
_unusual(stock_off_size) :- _scatter(_,_), 3 { _value(I) }, _stock(F), _value(F), not _negative(F), not _sized_by_stock, not _barred(channel,size).
_sized_by_stock :- _on(F,size), _stock(F).

% On a map, amounts size the dots and other numbers colour them. Rows at one location make one dot.
_bulk(count).
_bulk(F) :- _role(F,amount), not _negative(F).
_unusual(amount_off_size) :- _map, _on(I,color), _bulk(I), not _on(_,size), not _barred(channel,size).
_unusual(level_on_size) :- _map, _on(I,size), not _bulk(I), not _on(_,color), not _barred(channel,color).
_unusual(piled_dots) :- _map, _piled(_), not _summarised.

% Times are compared side by side, and a few are named one by one.
_unusual(stacked_times) :- _offset(zero), _series(F), _role(F,time), not _over(F,3).
_unusual(few_times_on_a_scale) :- _kind(bar), _runs_along(F), _role(F,time), not _over(F,6).
_unusual(few_times_on_a_scale) :- _path, _on(F,x), _role(F,time), not _over(F,3), _panel(_).

% A line of counts would pass over the times that have no rows, and dots would not join them.
_unusual(dots_over_time) :- _kind(point), _on(I,y), _as(I,summary(count;sum)), _on(F,x), _role(F,time).
_unusual(line_over_gaps) :- _path, _on(count,y), _on(F,x), _patchy(F,_).
_unusual(line_over_gaps) :- _path, _on(count,y), _runs_along(F), _role(F,time), not _teeming(F).

% A measure is cut into bins for a histogram, or for a grid of cells where rows are many.
_cells :- _kind(rect), _rows_over(2000), 2 { _as(F,bins) }.
_unusual(needless_bins) :- _as(_,bins), _summary(G), G != count, not _cells.
_unusual(needless_bins) :- _as(_,bins), 2 { entity(field,root,G) }, not _rows_over(20).
_unusual(needless_bins) :- _as(F,bins), _measure(F), _role(G,time), _role(H,calendar), not _task(distribution).
_unusual(needless_bins) :- _as(F,bins), _coordinate(F), _located, not _rows_over(100000).
_unusual(needless_bins) :- _density, not _rows_over(100).
_unusual(needless_bins) :- _as(_,bins), _kind((point;tick;area;boxplot)).
_unusual(needless_bins) :- _as(_,bins), _kind(line), not _series(_).

% A line keeps every time, unless they are too many or too irregular for each to have a summary.
_unusual(needless_periods) :- _path, _on(F,x), _as(F,periods), not _scattered(F), _measure(_).
_unusual(summary_of_instants) :- _summarised, _apart(F), _scattered(F), _way(F,periods), not _stock(_).
_unusual(summary_of_instants) :- _item(count), _runs_along(F), _over(F,50), _way(F,periods).
_unusual(thin_bars) :- _kind(bar), _runs_along(F), _over(F,50), _on(_,(col;end)).
_unusual(amounts_at_instants) :- _runs_along(F), _over(F,2000), _way(F,periods), _role(G,amount), not _stock(G).
_unusual(thin_bars) :- _kind(bar), _runs_along(F), _over(F,50), _stock(_).
_unusual(thin_bars) :- _kind(bar), _runs_along(F), _over(F,50), _extent(G), _role(G,(level;share;measure)).
_unusual(thin_bars) :- _kind(bar), _runs_along(F), _over(F,200), 3 { _item(I) }.
_unusual(thin_bars) :- _kind(bar), _runs_along(F), _over(F,50), _series(G), _over(G,6).

% A box needs many rows, and others beside it. A few amounts are added up, and the top few show what ranks them.
_unusual(thin_box) :- _kind(boxplot), _as(F,discrete), _sparse(F).
_unusual(thin_box) :- _kind(boxplot), not 2 { _item(I) }.
_unusual(stacked_histograms) :- _stacked(count), _as(_,bins), _series(F), _over(F,3).
_unusual(solid_strips) :- _kind((point;tick)), not _summarised, _names(F,_), _teeming(F), _axis(G), _raw(G).
_unusual(boxes_over_time) :- _kind(boxplot), _as(_,periods), not _task(distribution).
_unusual(lone_ticks) :- _kind(tick), _summarised.
_unusual(lone_ticks) :- _kind(tick), _names_rows(_).
_shows_rows :- not _summarised, not _row_by_row, not _task(distribution), not _task(value).
_unusual(amounts_apart) :- _shows_rows, _kind((point;tick)), _raw(F), _axis(F), _role(F,amount), _axis(G), _role(G,(step;category;place)), _sparse(G).
_unusual(series_apart) :- _shows_rows, _kind((point;tick)), _on(F,x), _role(F,time), not _over(F,24), 3 { _item(I) }.
_unusual(series_apart) :- _shows_rows, _kind((point;tick)), _on(F,x), _role(F,time), _sparse(F), not _scattered(F).
_unusual(series_apart) :- _shows_rows, _kind((point;tick)), _names(_,_), _series(_).
_unusual(series_apart) :- _shows_rows, _kind((point;tick)), _on(F,x), _role(F,step), not _over(F,24), not _sparse(F), _series(_).
_unusual(top_without_summary) :- _shows_rows, _cut(F), _axis(F).

% Values that would crowd at one end of a linear scale get a log scale. One line keeps its linear one.
_spreads(F) :- _axis(F), _kind((point;tick;boxplot)), not _as(F,discrete).
_spreads(F) :- _axis(F), _as(F,bins).
_spreads(F) :- _on(F,color), _value(F).
_spreads(F) :- _on(F,y), _kind(line), _on(_,detail).
_unusual(crowded_at_edge) :- _crowded(F,_), _spreads(F), not _bent(F,_), not _asked(scale,_), not _barred(scale,_), not _asked(zero,_).
_unusual(needless_log) :- _bent(_,_), _kind(line), not 3 { _item(I) }.

% The first few proposals are each of another sort.
_family(point) :- _kind((point;tick)).
_family(line) :- _kind(area), not _stacked(_).
_family(area) :- _kind(area), _stacked(_).
_family(T) :- _kind(T), T != point, T != tick, T != area.
_sort(band) :- _range(_,_).
_sort(T) :- _family(T), not _range(_,_).
_sort(bins) :- _as(_,bins).
_sort(summary) :- _summarised, _family(point).
_sort(unnamed) :- _on(_,detail), _path.

% Charts count as one if they agree in these. So it makes no difference which field has which channel.
_trait(mark(T)) :- _kind(T).
_trait(sorts(N)) :- N = #count { S : _sort(S) }.
_trait(sort(S)) :- _sort(S).
_trait(panels) :- _panel(_).
_trait(one_panel) :- not _panel(_).
_trait(stacked) :- _stacked(_).
_trait(unstacked) :- not _stacked(_).
_trait(summarised) :- _summarised.
_trait(unsummarised) :- not _summarised.

% Among charts of equal cost, the plainest wins: _oddity(Amount,Reason).
_oddity(8,panel(I)) :- _panel(I).
_oddity(10,channel(I)) :- _on(I,(size;shape;detail)).
_oddity(6,count) :- _item(count).
_oddity(6,bins(I)) :- _as(I,(bins;periods)).
_oddity(3,summary(I)) :- _summary(I).
_oddity(4,scale(I)) :- _bent(I,_).
_oddity(5,mark) :- _kind((arc;text;line)).
_oddity(6,mark) :- _kind(area).
_oddity(7,mark) :- _kind((bar;point)), _on(F,x), _role(F,time).
_oddity(2,shares) :- _offset(normalize).
_oddity(1,layer) :- _helps(_), not _layer(_).
_oddity(1,zero(I)) :- _zero(I), not _needs_zero(I), not _asked(zero,_).
_oddity(1,row) :- _on(_,row), not _path.
_oddity(1,column) :- _on(_,col), _path.
_oddity(2,direction(I)) :- _on(I,x), _nominal(I).
_oddity(2,direction(I)) :- _on(I,y), not _value(I), not _nominal(I).
_oddity(3,bins_down(I)) :- _on(I,y), _as(I,bins).
_oddity(1,order) :- _on(F,y), _on(G,x), _order(F,I), _order(G,J), I < J.
_oddity(1,off_axis(F,G)) :- _order(F,I), _order(G,J), I < J, _axis(G), not _axis(F).
_oddity(1,grouped) :- _grouped, _kind(bar).
