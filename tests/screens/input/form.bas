10 BORDER 5: INPUT "Name? ";n$: INPUT ("Age of ";n$;"? ");a: INPUT LINE l$
20 PRINT n$'a'l$
