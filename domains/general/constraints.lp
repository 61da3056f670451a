% What `--require` and `--forbid` mean: _unmet(N) if a chart does not meet the Nth constraint. It is read
% together with hard.lp. A constraint is `required` or `forbidden`, and has tests of one encoding or facet.
_constraint(N,Kind) :- attribute(constraint(N),root,Kind).
_test(N,Key,Value) :- attribute(test(N,Key),root,Value).

_passes(E,mark,T) :- _test(_,mark,T), _mark(M,T), not attribute((mark,purpose),M,_), _shown(E).
_passes(E,layer,(L;any)) :- attribute((mark,purpose),_,L), _shown(E).
_passes(E,field,F) :- attribute(((encoding;facet),field),E,F).
_passes(E,field,F) :- attribute((encoding,end_field),E,F).
_passes(E,channel,C) :- _channel(E,C).
_passes(E,channel,column) :- _channel(E,col).
_passes(E,channel,facet) :- _channel(E,(row;col)).
_passes(E,scale,T) :- _scale(E,T).
_passes(E,bin,(N;any)) :- attribute(((encoding;facet),binning),E,N).
_passes(E,aggregate,(A;any)) :- _aggregate(E,A).
_passes(E,stack,(S;any)) :- attribute((encoding,stack),E,S).
_passes(E,zero,true) :- _from_zero(E).
_passes(E,zero,false) :- _continuous(E), not _from_zero(E).

_met(N) :- _constraint(N,_), _shown(E), _passes(E,Key,Value) : _test(N,Key,Value).
_unmet(N) :- _constraint(N,required), not _met(N).
_unmet(N) :- _constraint(N,forbidden), _met(N).

% What a requirement names is on offer in the search, even if it is unusual.
_named(Key,Value) :- _constraint(N,required), _test(N,Key,Value), Key != field.
_asked(Key,Value) :- _named(Key,Value), Value != any, Value != column, Value != facet.
_asked(channel,col) :- _named(channel,(column;facet)).
_asked(Key,any) :- _named(Key,any), Key = (bin;layer).
_barred(Key,Value) :- _constraint(N,forbidden), _test(N,Key,Value).
_asked(zero,Value) :- _test(_,zero,Value).
