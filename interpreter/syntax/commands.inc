// Every command, with its facts: command.hpp explains the columns. The remark gives the statement's operands, which
// come in the order written. One that is optional is absent if it was left out.
//
//      name            flow       sets    lines       effect
COMMAND(empty,          inert,     none,   none,       none)
COMMAND(rem,            inert,     none,   none,       none)
COMMAND(nonsense,       unknown,   none,   none,       memory)  // Did not parse; `cause` says why.
COMMAND(let,            onward,    first,  none,       none)    // Target, value.
COMMAND(dim,            onward,    first,  none,       none)    // An `element` or a `stringVariable`, with its sizes.
COMMAND(ifThen,         test,      none,   none,       none)    // The condition. THEN starts another statement.
COMMAND(forLoop,        openLoop,  first,  none,       none)    // Variable, first value, limit, step.
COMMAND(next,           closeLoop, first,  none,       none)
COMMAND(defFn,          inert,     none,   none,       none)    // A `call` of the parameters, then the body.
COMMAND(goTo,           jump,      none,   every,      none)
COMMAND(goSub,          call,      none,   every,      none)
COMMAND(returnFromSub,  comeBack,  none,   none,       none)
COMMAND(stop,           halt,      none,   none,       screen)
COMMAND(continueRun,    onward,    none,   none,       none)    // In a program, it goes back to where it has been.
COMMAND(run,            jump,      none,   every,      reset)
COMMAND(clear,          onward,    none,   none,       reset)
COMMAND(newProgram,     halt,      none,   none,       reset)
COMMAND(read,           onward,    every,  none,       none)
COMMAND(data,           inert,     none,   none,       none)
COMMAND(restore,        onward,    none,   every,      none)
COMMAND(print,          onward,    none,   none,       screen)  // `items`, with its closing new line among them.
COMMAND(lprint,         onward,    none,   none,       screen)
COMMAND(input,          onward,    inputs, none,       keys)    // `items`.
COMMAND(colour,         onward,    none,   none,       screen)  // INK, PAPER and the like, as one item.
COMMAND(list,           onward,    none,   every,      files)   // The first line; a stream is an item.
COMMAND(llist,          onward,    none,   every,      files)
COMMAND(plot,           onward,    none,   none,       screen)  // Colours are items, here and in the next two.
COMMAND(draw,           onward,    none,   none,       screen)
COMMAND(circle,         onward,    none,   none,       screen)
COMMAND(cls,            onward,    none,   none,       screen)
COMMAND(border,         onward,    none,   none,       screen)
COMMAND(copy,           onward,    none,   none,       screen)
COMMAND(open,           onward,    none,   none,       screen)
COMMAND(close,          onward,    none,   none,       screen)
COMMAND(beep,           onward,    none,   none,       sound)
COMMAND(pause,          onward,    none,   none,       keys)
COMMAND(poke,           onward,    none,   none,       memory)
COMMAND(out,            onward,    none,   none,       memory)
COMMAND(randomize,      onward,    none,   none,       seed)
COMMAND(save,           onward,    none,   autostart,  files)   // The name, then what `tapeForm` says; so too these:
COMMAND(load,           onward,    array,  none,       files)
COMMAND(verify,         onward,    none,   none,       files)
COMMAND(merge,          unknown,   none,   none,       files)
COMMAND(microdrive,     onward,    none,   none,       files)   // CAT, FORMAT, MOVE or ERASE.

// Only 128 BASIC has these.
COMMAND(play,           onward,    none,   none,       sound)   // A string for each voice.
COMMAND(spectrum,       onward,    none,   none,       screen)
COMMAND(catalogue,      onward,    none,   none,       files)   // CAT !
COMMAND(erase,          onward,    none,   none,       files)   // ERASE !, with a name.

// Only the Microsoft dialect has the rest.
COMMAND(orElse,         skipLine,  none,   none,       none)    // An IF that fails goes on after its own ELSE.
COMMAND(onGoTo,         mayJump,   none,   afterFirst, none)    // The choice, then the lines.
COMMAND(onGoSub,        call,      none,   afterFirst, none)
COMMAND(stackedFor,     openLoop,  first,  none,       none)    // As `forLoop`.
COMMAND(stackedNext,    closeLoop, first,  none,       none)    // The variable, if any. NEXT I,J is two statements.
COMMAND(whileLoop,      test,      none,   none,       none)    // The condition.
COMMAND(wend,           onward,    none,   none,       none)
COMMAND(dimList,        onward,    every,  none,       none)    // Each operand is a `zeroBasedElement`.
COMMAND(readText,       onward,    every,  none,       none)    // READ, where each item of DATA is a `stringLiteral`.
COMMAND(teletypePrint,  onward,    none,   none,       screen)  // `items`.
COMMAND(teletypeInput,  onward,    inputs, none,       keys)    // `items`, of which the first is the whole prompt.
COMMAND(printUsing,     onward,    none,   none,       screen)  // The format and the values; `printer`, `newLine`.
COMMAND(awaitKeys,      onward,    none,   none,       keys)    // The count of an INPUT$ in the next statement.
COMMAND(swap,           onward,    every,  none,       none)    // Two targets.
COMMAND(overwrite,      onward,    first,  none,       none)    // MID$(...)=: target, start, any length, text.
COMMAND(defType,        inert,     none,   none,       none)    // A `stringLiteral` of a suffix and its letters.
COMMAND(optionBase,     inert,     none,   none,       none)    // A `numberLiteral`.
COMMAND(ignored,        inert,     none,   none,       none)    // KEY OFF and WIDTH.
COMMAND(reseed,         onward,    none,   none,       seed)
COMMAND(end,            halt,      none,   none,       screen)
COMMAND(bell,           onward,    none,   none,       sound)
COMMAND(clearVariables, onward,    none,   none,       reset)
