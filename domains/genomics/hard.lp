% What keeps Gosling from drawing a track as it was meant: fault(Rule,Entity).
#defined attribute/3. #defined entity/3.

_mark(M,T) :- attribute((mark,type),M,T).
_channel(M,N,C) :- entity(channel,M,C), attribute((channel,name),C,N).
_has(M,N) :- _channel(M,N,_).
_has(M,N) :- attribute((mark,fixed),M,N).

% @hard(no_mark) A track needs a mark.
fault(no_mark,M) :- entity(mark,_,M), not _mark(M,_).

% @hard(no_data) A mark needs data.
fault(no_data,M) :- _mark(M,_), not attribute((mark,format),M,_).

% @hard(no_genomic_axis) A mark needs a genomic field on x or y.
_placed(M) :- _channel(M,_,C), attribute((channel,type),C,genomic).
fault(no_genomic_axis,M) :- _mark(M,_), not _mark(M,rule), not _placed(M).

% @hard(line_coloured_by_quantity) A line has one colour, so it cannot be coloured by a quantity.
fault(line_coloured_by_quantity,C) :- _mark(M,line), _channel(M,color,C), attribute((channel,type),C,quantitative).

% @hard(path_without_y) A line or an area needs y.
fault(path_without_y,M) :- _mark(M,(line;area)), not _has(M,y).

% @hard(text_without_words) A text mark needs a text channel.
fault(text_without_words,M) :- _mark(M,text), not _has(M,text).

% @hard(link_with_one_end) A link needs a second position.
fault(link_with_one_end,M) :- _mark(M,(within_link;between_link)), not _has(M,xe), not _has(M,x1), not _has(M,y), not _has(M,ye).

% @hard(brush_without_target) No track has this brush's linkingId, so it steers nothing.
_steers(B) :- attribute((brush,link),B,L), attribute((mark,link),_,L).
fault(brush_without_target,B) :- entity(brush,_,B), not _steers(B).

% @hard(unknown_chromosome) The view is of {chromosome}, which {assembly} lacks; it has {known}.{is_view||}
% @hard(unknown_chromosome) Rows on {chromosome} are not drawn, because {assembly} lacks that name; it has {known}.
fault(unknown_chromosome,E) :- attribute((message,kind),E,(domain_off_assembly;rows_off_assembly)).

% @warning(chromosome_without_rows) The view is of {chromosome}, where the data has no row.
warning(chromosome_without_rows,E) :- attribute((message,kind),E,domain_without_rows).
