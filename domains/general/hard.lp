% What makes a chart wrong, rather than merely weak: fault(Rule,Entity).
% The search runs these beside any knowledge base. So they use none of the domain's helpers, which a
% knowledge base may define in its own way, and their own helpers start with an underscore.
#defined attribute/3. #defined entity/3.

_shown(E) :- entity((encoding;facet),_,E).
_channel(E,C) :- attribute(((encoding;facet),channel),E,C).
_aggregate(E,A) :- attribute((encoding,aggregate),E,A).
_binned(E) :- attribute(((encoding;facet),binning),E,_).
_on_axis(E) :- _channel(E,(x;y)).
_polar(M) :- entity(mark,V,M), attribute((view,coordinates),V,polar).
_mark(M,arc) :- attribute((mark,type),M,bar), _polar(M).
_mark(M,bar) :- attribute((mark,type),M,bar), not _polar(M).
_mark(M,T) :- attribute((mark,type),M,T), T != bar.
_drawn_as(E,T) :- entity(encoding,M,E), _mark(M,T).

% A field or scale is the nearest that matches: the mark's, then the view's, then the chart's.
_around(E,1,P) :- entity((encoding;facet),P,E).
_around(E,N+1,G) :- _around(E,N,P), entity(_,G,P).
_match(field,E,N,F) :- attribute(((encoding;facet),field),E,V), attribute((field,name),F,V), entity(field,P,F), _around(E,N,P).
_match(scale,E,N,S) :- _around(E,N,P), entity(scale,P,S), attribute((scale,channel),S,C), attribute((encoding,channel),E,C).
_nearest(K,E,T) :- _match(K,E,N,T), not _match(K,E,N-1,_), not _match(K,E,N-2,_).
_field(E,F) :- _nearest(field,E,F).
_scale(E,T) :- _nearest(scale,E,S), attribute((scale,type),S,T).
_from_zero(E) :- _nearest(scale,E,S), attribute((scale,zero),S,true).

_type(F,T) :- attribute((field,type),F,T).
_continuous(E) :- _scale(E,(linear;log;symlog;sqrt;pow)).
_counts(E) :- _aggregate(E,(count;valid;missing;distinct)).
_quantity(E) :- _continuous(E), not _binned(E), _field(E,F), _type(F,number).
_quantity(E) :- _counts(E).

% Whether the extremes of what is drawn are those of the field.
_unchanged(E) :- _shown(E), not _aggregate(E,_).
_unchanged(E) :- _aggregate(E,min).

% Symbols sort above all integers, and a decimal is real(Billions,Units,Billionths).
_sign(K,F,-1) :- attribute((field,K),F,N), K = (min;max), N < 0.
_sign(K,F,0) :- attribute((field,K),F,0), K = (min;max).
_sign(K,F,-1) :- attribute((field,K),F,real(B,U,D)), K = (min;max), (B,U,D) < (0,0,0).
_reaches_zero(F) :- _sign(min,F,_), not _sign(max,F,-1).

% Where a chart is drawn, drawn.lp judges what really happens in place of the rules that ask for _undrawn.
_undrawn(E) :- entity(encoding,M,E), not attribute((mark,drawn),M,_).
_undrawn(E) :- entity(facet,V,E), entity(mark,V,M), not attribute((mark,drawn),M,_).

% @hard(text_on_continuous_scale) Text has no place on a continuous scale or in bins.
fault(text_on_continuous_scale,E) :- _continuous(E), _field(E,F), _type(F,string), not _aggregate(E,_), _undrawn(E).
fault(text_on_continuous_scale,E) :- _binned(E), _field(E,F), _type(F,string), _undrawn(E).

% @hard(arithmetic_on_text) Text cannot be summed or averaged.
fault(arithmetic_on_text,E) :- _aggregate(E,_), not _counts(E), _continuous(E), _field(E,F), _type(F,string),
    not _aggregate(E,argmin), not _aggregate(E,argmax), _undrawn(E).

% @hard(meaningless_sum) A sum of times, years or identifiers means nothing.
fault(meaningless_sum,E) :- _aggregate(E,sum), _field(E,F), _type(F,datetime).
fault(meaningless_sum,E) :- _aggregate(E,sum), _field(E,F), attribute((field,guess),F,identifier).

% @hard(log_through_zero) A log scale cannot show values that reach or cross zero.
fault(log_through_zero,E) :- _scale(E,log), _unchanged(E), _field(E,F), _reaches_zero(F).
fault(log_through_zero,E) :- _scale(E,log), _from_zero(E).

% A length is read from the baseline, unless the mark states both its ends.
_length(E) :- _drawn_as(E,(bar;area)), _on_axis(E), _quantity(E), not attribute((encoding,ranged),E,true),
    not _along(E).
_along(E) :- entity(encoding,M,E), entity(encoding,M,O), _on_axis(E), _on_axis(O), E != O, _outweighs(O,E).
_along(E) :- entity(encoding,M,E), _channel(E,C), attribute((mark,across),M,C).
_outweighs(O,E) :- _aggregate(O,_), _shown(E), not _aggregate(E,_), entity(encoding,M,E), entity(encoding,M,O).
_outweighs(O,E) :- attribute((encoding,(stack;ranged)),O,_), entity(encoding,M,E), entity(encoding,M,O).
_outweighs(O,E) :- _channel(O,y), _channel(E,x), _quantity(O), not _aggregate(E,_),
    not attribute((encoding,stack),E,_), entity(encoding,M,E), entity(encoding,M,O).

% @hard(length_without_zero) A bar or area whose scale does not start at zero distorts every ratio.
fault(length_without_zero,E) :- _length(E), _continuous(E), not _from_zero(E), not attribute(drawn,root,true).

% @hard(stacked_averages) Averages and extremes do not add up, so a stack of them has a height that means nothing.
fault(stacked_averages,E) :- attribute((encoding,stack),E,_), _aggregate(E,(mean;median;min;max;stdev;variance;q1;q3)),
    _undrawn(E), not attribute(drawn,root,true).

% @hard(negative_size) A size or a slice cannot be negative.
fault(negative_size,E) :- _channel(E,size), _quantity(E), _from_zero(E), _unchanged(E), _field(E,F), _sign(min,F,-1).
fault(negative_size,E) :- _channel(E,y), _drawn_as(E,arc), _quantity(E), _unchanged(E), _field(E,F), _sign(min,F,-1).

% @hard(channel_not_drawn) This mark has no such channel, so the field is not shown.
fault(channel_not_drawn,E) :- _unsupported(E), not attribute(drawn,root,true).
_unsupported(E) :- _channel(E,shape), entity(encoding,M,E), _mark(M,T), T != point, T != geoshape, T != line,
    not attribute((mark,points),M,true).
_unsupported(E) :- _channel(E,size), _drawn_as(E,(arc;area;rect)).
_unsupported(E) :- _channel(E,text), _drawn_as(E,T), T != text.

% @hard(shapes_for_quantity) Shapes have no order, so they cannot show a quantity.
fault(shapes_for_quantity,E) :- _channel(E,shape), _quantity(E).

% @hard(too_many_shapes) There are only eight shapes, so some categories would look the same.
fault(too_many_shapes,E) :- _channel(E,shape), not _binned(E), not _quantity(E), _field(E,F),
    attribute((field,unique),F,N), N > 8, not attribute((encoding,own_range),E,true).

_has(M,C) :- entity(encoding,M,E), _channel(E,C).
_has(M,C) :- attribute((mark,fixed),M,C).

% @hard(path_without_axes) A line or an area needs both x and y.
fault(path_without_axes,M) :- _mark(M,line), C = (x;y), not _has(M,C).
fault(path_without_axes,M) :- _mark(M,area), C = (x;y), not _has(M,C), not _has(M,x_offset), not _has(M,y_offset).

% @hard(text_without_words) A text mark needs a text channel.
fault(text_without_words,M) :- _mark(M,text), not _has(M,text).

% @hard(channel_used_twice) One channel cannot show two things.
fault(channel_used_twice,E) :- entity(K,P,E), entity(K,P,O), O < E, _channel(E,C), _channel(O,C), C != detail, K = encoding.
