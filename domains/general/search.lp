% The charts that `recommend` chooses from: one mark that shows each given field exactly once, and perhaps a
% count. It is read together with hard.lp. It may be given no statistics, and knows the fields' numbers
% through the hints of fields.lp. It also reads these:
%   _asked(Key,Value)   from constraints.lp: a requirement names this
%   _known(Word)        the knowledge base has this word, so it can be trusted to judge what the word names
#defined _asked/2. #defined _known/1. #defined _order/2. #defined _ascending/1. #defined _key/2. #defined _few/1.
#defined _many/1. #defined _many_hues/1. #defined _many_rows/0. #defined _coarser_periods/3. #defined _own_periods/2. #defined _suits_log/1.

_offered(mark,(point;bar;line;area;tick;rect)).
_offered(mark,boxplot) :- _known(boxplot).
_offered(mark,arc) :- _known(polar).
_offered(channel,(x;y;color;size;shape;detail;row;col)).
_offered(channel,text) :- _asked(mark,text).
_offered(mark,text) :- _asked(channel,text).
_offered(Key,Value) :- _asked(Key,Value).

% The ways to show a field. Sums are only offered when asked for: most quantities do not add up.
_number(F) :- _type(F,number).
_way(F,discrete) :- _type(F,(string;boolean)).
_way(F,discrete) :- _few(F).
_way(F,continuous) :- _type(F,(number;datetime)).
_way(F,(bins;summary(mean))) :- _number(F).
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
_value(I) :- _summary(I).
_value(F) :- _as(F,continuous), not _type(F,datetime).

% Bars, lines, areas and boxes show a value along one axis, for each place on the other.
_extent(I) :- _kind((line;area;arc)), _on(I,y), _value(I).
_extent(I) :- _kind((bar;boxplot)), _axis(I), _value(I).
_series(I) :- _on(I,color), _divides(I).
{ _grouped } :- _kind(bar), _series(_), _axis(F), _as(F,discrete).
_grouped :- _kind(boxplot), _series(_).
_stacked(I) :- _kind((bar;area;arc)), _extent(I), _series(_), not _grouped.
_offered(stack,zero).
1 { _offset(S) : _offered(stack,S) } 1 :- _stacked(_).

_bend(F,log) :- _suits_log(F).
_bend(I,T) :- _item(I), _asked(scale,T), T = (log;symlog;sqrt;pow).
{ _bent(I,T) : _bend(I,T) } 1 :- _value(I).

% Zero is left to the knowledge base if it has an opinion, and is otherwise where lengths and counts need it.
_may_start_at_zero(I) :- _value(I), _axis(I), not _bent(I,log).
_needs_zero(I) :- _may_start_at_zero(I), _kind((bar;area;arc)), _extent(I), not _asked(zero,_).
_needs_zero(I) :- _may_start_at_zero(I), _as(I,summary(count;sum)), not _asked(zero,_).
_needs_zero(I) :- _value(I), _on(I,size), not _bent(I,log).
_zero(I) :- _needs_zero(I).
{ _zero(I) } :- _may_start_at_zero(I), _known(zero).
{ _zero(I) } :- _may_start_at_zero(I), _asked(zero,_).

_bin_count(N) :- _asked(bin,N), N != any.
_bins(F,20) :- _as(F,bins), _axis(F), _many_rows, not _bin_count(_).
_bins(F,10) :- _as(F,bins), _axis(F), not _many_rows, not _bin_count(_).
_bins(F,6) :- _as(F,bins), not _axis(F), not _bin_count(_).
1 { _bins(F,N) : _bin_count(N) } 1 :- _as(F,bins), _bin_count(_).

% The chart's facts.
entity(view,root,view). entity(mark,view,mark).
attribute((view,coordinates),view,polar) :- _kind(arc).
attribute((view,coordinates),view,cartesian) :- not _kind(arc).
attribute((mark,type),mark,bar) :- _kind(arc).
attribute((mark,type),mark,T) :- _kind(T), T != arc.
_part(encoding,I,encoding(I)) :- _item(I), not _panel(I).
_part(facet,I,facet(I)) :- _panel(I), I != count.
entity(encoding,mark,E) :- _part(encoding,_,E).
entity(facet,view,E) :- _part(facet,_,E).
attribute((encoding,channel),encoding(I),C) :- _on(I,C), C != row, C != col.
attribute((facet,channel),facet(I),C) :- _on(I,C), C = (row;col), I != count.
attribute((K,field),E,Name) :- _part(K,F,E), attribute((field,name),F,Name).
attribute((K,binning),E,N) :- _part(K,F,E), _bins(F,N).
attribute((K,binning),E,N) :- _part(K,F,E), _as(F,periods), _coarser_periods(F,_,N).
attribute((K,time_unit),E,U) :- _part(K,F,E), _as(F,periods), _coarser_periods(F,U,_).
attribute((K,time_unit),E,U) :- _part(K,F,E), _as(F,discrete), _own_periods(F,U).
attribute((encoding,aggregate),encoding(I),A) :- _as(I,summary(A)).
attribute((encoding,stack),encoding(I),S) :- _stacked(I), _offset(S).
attribute((encoding,grouped),encoding(I),true) :- _series(I), _grouped.
entity(scale,view,scale(I)) :- _part(encoding,I,_).
attribute((scale,channel),scale(I),C) :- attribute((encoding,channel),encoding(I),C).
attribute((scale,zero),scale(I),true) :- _zero(I).
_hues(F) :- _as(F,discrete), _on(F,color), _type(F,(string;boolean)).
{ _hues(F) } :- _as(F,discrete), _on(F,color), _asked(scale,categorical).
attribute((scale,type),scale(F),categorical) :- _hues(F).
attribute((scale,type),scale(F),ordinal) :- _as(F,discrete), not _hues(F), not _panel(F).
attribute((scale,type),scale(I),T) :- _bent(I,T).
attribute((scale,type),scale(I),linear) :- _part(encoding,I,_), not _as(I,discrete), not _bent(I,_).

:- _summary(I), _on(I,(row;col;detail)).
:- _as(F,continuous), _on(F,(row;col;detail)).

% A chart that Chartlore proposes is held to more than one that a person has drawn on purpose.

% @hard(axis_unused) Both axes are used before any other channel.
fault(axis_unused,E) :- _part(_,I,E), _on(I,C), not _axis(I), not _asked(channel,C), not _kind(arc), A = (x;y), not _on(_,A).
fault(axis_unused,mark) :- not _axis(_).

% @hard(nothing_to_summarise) A summary needs groups, and groups of more than one row.
_groups(F) :- _item(F), not _summary(F).
_row_by_row :- _key(K,_), _apart(F) : _key(K,F).
_apart(F) :- _as(F,discrete).
_apart(F) :- _as(F,continuous), _type(F,datetime).
_apart(F) :- _as(F,continuous), _on(F,x), _kind((line;area)), _sequence(F).
_sequence(F) :- _ascending(F).
_sequence(F) :- _few(F).
_sequence(F) :- _number(F), _asked(mark,(line;area)).
fault(nothing_to_summarise,encoding(I)) :- _as(I,summary(A)), not _groups(_), not _asked(aggregate,A).
fault(nothing_to_summarise,encoding(F)) :- _as(F,summary(A)), F != count, _row_by_row, not _asked(aggregate,A).

% @hard(summary_by_measure) A summary is taken over categories, bins or times, and not over a measure's every value.
fault(summary_by_measure,encoding(F)) :- _summarised, _as(F,continuous), _number(F), not _few(F).

% @hard(count_beside_summary) A count is only added to a chart with no other summary.
fault(count_beside_summary,encoding(count)) :- _item(count), _summary(F), F != count, not _asked(aggregate,count).

% @hard(bins_without_summary) Bins on an axis need a count or a summary to show.
fault(bins_without_summary,encoding(F)) :- _as(F,(bins;periods)), _axis(F), not _summarised, not _kind(boxplot).

% @hard(hidden_rows) Bars, lines, areas and cells hide rows that share a place, unless these are summarised.
fault(hidden_rows,mark) :- _kind((bar;line;area;rect;arc;text)), not _summarised, not _row_by_row.

% @hard(lone_points) A line for each row has only one point, and so is not drawn.
fault(lone_points,mark) :- _kind((line;area)), _key(K,F), not 2 { _key(K,G) }, _as(F,discrete), not _axis(F).

% @hard(axes_unfit_for_mark) The mark needs other axes: a value and a category, or for a line a value over x.
fault(axes_unfit_for_mark,mark) :- _kind((bar;line;area;boxplot;arc)), not 1 { _extent(I) } 1.
fault(axes_unfit_for_mark,encoding(I)) :- _kind((bar;boxplot)), _axis(I), not _extent(I), not _divides(I).
fault(axes_unfit_for_mark,encoding(I)) :- _kind((line;area)), _on(I,x), _summary(I).
fault(axes_unfit_for_mark,encoding(I)) :- _kind(rect), _axis(I), not _divides(I).
fault(axes_unfit_for_mark,mark) :- _kind(rect), not _coloured_by_value.
fault(axes_unfit_for_mark,mark) :- _kind(tick), not 1 { _axis(I) : not _divides(I) } 1.
fault(axes_unfit_for_mark,encoding(I)) :- _kind(arc), _on(I,x).
fault(axes_unfit_for_mark,mark) :- _kind(arc), not _series(_).
fault(axes_unfit_for_mark,encoding(I)) :- _kind(boxplot), _summary(I).
fault(axes_unfit_for_mark,mark) :- _grouped, #false : _axis(F), _as(F,discrete).
_coloured_by_value :- _on(I,color), _value(I).

% @hard(channel_unfit_for_mark) This channel would not be readable on this mark.
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,size), not _kind(point), not _asked(channel,size).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,detail), not _kind(point), not _kind(line), not _kind(tick).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,detail), _as(_,bins), not _asked(channel,detail).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,color), not _divides(I), _kind((line;area;boxplot;arc)).
fault(channel_unfit_for_mark,encoding(I)) :- _on(I,shape), not _as(I,discrete).

% @hard(nothing_to_compare) One category needs a count to go with it.
fault(nothing_to_compare,encoding(F)) :- _as(F,discrete), not 2 { _item(I) }.

% @hard(too_many_categories) A legend or a set of panels with over 50 entries cannot be read, nor 20 hues, nor such an axis beside two more fields.
_crowd(F) :- _as(F,discrete), _many(F).
fault(too_many_categories,E) :- _part(_,F,E), _crowd(F), _on(F,C), C = (color;size;row;col), not _asked(channel,C).
fault(too_many_categories,encoding(F)) :- _as(F,discrete), _many_hues(F), _on(F,color), not _asked(channel,color).
fault(too_many_categories,encoding(F)) :- _crowd(F), _on(F,C), C = (x;y), not _asked(channel,C), 3 { _item(I) }, not 2 { _crowd(G) }.

% @hard(log_of_summary) A summary of values that reach or cross zero may do so too, which a log scale cannot show.
fault(log_of_summary,encoding(F)) :- _bent(F,log), _summary(F), _reaches_zero(F), not _counts(encoding(F)).

% Charts count as one if they agree in these. So do mirror images, and a tick and a point in the same place.
_place(I,axis) :- _axis(I).
_place(I,panel) :- _panel(I).
_place(I,C) :- _on(I,C), not _axis(I), not _panel(I).
_treatment(I,summary) :- _summary(I).
_treatment(I,bins) :- _as(I,(bins;periods)).
_treatment(I,values) :- _as(I,(discrete;continuous)).
_trait(mark(point)) :- _kind(tick).
_trait(mark(T)) :- _kind(T), T != tick.
_trait(place(I,P)) :- _place(I,P).
_trait(treatment(I,T)) :- _treatment(I,T).
_trait(no_count) :- not _item(count).

% Among charts of equal cost, the plainest wins: _oddity(Amount,Reason).
_oddity(8,panel(I)) :- _panel(I).
_oddity(10,channel(I)) :- _on(I,(size;shape;detail)).
_oddity(6,count) :- _item(count).
_oddity(6,bins(I)) :- _treatment(I,bins).
_oddity(3,summary(I)) :- _summary(I).
_oddity(4,scale(I)) :- _bent(I,_).
_oddity(5,mark) :- _kind((arc;area;text;line)).
_oddity(1,zero(I)) :- _zero(I), not _needs_zero(I), not _asked(zero,_).
_oddity(1,row) :- _on(_,row).
_oddity(2,direction(I)) :- _on(I,x), _type(I,string).
_oddity(2,direction(I)) :- _on(I,y), not _value(I), not _type(I,string).
_oddity(1,order) :- _on(F,y), _on(G,x), _order(F,I), _order(G,J), I < J.
_oddity(1,off_axis(F,G)) :- _order(F,I), _order(G,J), I < J, _axis(G), not _axis(F).
_oddity(1,grouped) :- _grouped, _kind(bar).
