% What search.lp needs to know about the fields' numbers: each hint(Fact) becomes a fact there. It is read
% together with hard.lp. Beside its statistics, a field has these attributes:
%   position               its place among the fields as they were named, from 0
%   ascending              the rows are in the order of this number
%   period_unit, periods   a time unit that suits the field, and how many periods that gives
%   key                    a number for each least set of the fields that tells all rows apart
_values(F,N) :- attribute((field,unique),F,N).
_periods(F,Unit,N) :- attribute((field,period_unit),F,Unit), attribute((field,periods),F,N).

hint(_order(F,N)) :- attribute((field,position),F,N).
hint(_ascending(F)) :- attribute((field,ascending),F,true).
hint(_key(K,F)) :- attribute((field,key),F,K).

% Few enough values to stand as categories: numbers that repeat, or times whose labels fit on an axis.
hint(_few(F)) :- _type(F,number), _values(F,N), N <= 20, attribute(number_rows,root,R), R >= 2*N.
hint(_few(F)) :- _type(F,datetime), _values(F,N), N <= 40.
hint(_many(F)) :- _values(F,N), N > 50.

% The largest palette has 20 hues, and any gaps take one of them.
hint(_many_hues(F)) :- _type(F,string), _values(F,N), N >= 20.

% Enough rows to fill twenty bins.
hint(_many_rows) :- attribute(number_rows,root,R), R >= 100.

hint(_coarser_periods(F,Unit,N)) :- _periods(F,Unit,N), _values(F,U), N < U.
hint(_own_periods(F,Unit)) :- _periods(F,Unit,N), _values(F,N).

% Symbols sort above all integers, and a decimal is real(Billions,Units,Billionths).
_skewed(F) :- attribute((field,skew),F,S), S >= 1, S < real.
_skewed(F) :- attribute((field,skew),F,real(_,U,_)), U >= 1.
hint(_suits_log(F)) :- _skewed(F), not _sign(min,F,_).
hint(_reaches_zero(F)) :- _reaches_zero(F).
