// The names that JavaScript can use in the playground's core, besides the player's.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "interpreter/hosts/web/analysis.hpp"
#include "interpreter/hosts/web/conversions.hpp"
#include "interpreter/hosts/web/debug_session.hpp"
#include "interpreter/hosts/web/exploration.hpp"
#include "interpreter/hosts/web/javascript/exports.hpp"
#include "interpreter/hosts/web/opening.hpp"
#include "interpreter/hosts/web/testing.hpp"
#include "interpreter/hosts/web/trail.hpp"

namespace inkey::web {

using debug::Shown;

std::shared_ptr<Replay> startReplay(const Play& play) { return std::make_shared<Replay>(play); }

namespace {

using emscripten::register_type;

void exportFiles() {
    exportWrappers<int>("number");
    exportWrappers<std::string>("string");
    exportWrappers<std::vector<NamedFile>>("NamedFile[]");
    exportRecord<&Opened::text, &Opened::others, &Opened::warnings>();
    exportRecord<&Converted::bytes, &Converted::warnings>();
    exportFallible<&openProgram, &convertTo>();
    emscripten::constant("mostFileBytes", source::kMaxFileSize);
    emscripten::constant("longestListing", kLongestListing);
    emscripten::function("formatsThatOpen", &formatsThatOpen);
    emscripten::function("textIn", &textIn);
    emscripten::function("usualFont", &usualFont);
}

void exportTesting() {
    exportRecord<&TimedInput::kind, &TimedInput::code, &TimedInput::at>();
    exportRecord<&Play::file, &Play::seed, &Play::tapes, &Play::inputs, &Play::end>();
    exportRecord<&HeadlessResult::screen, &HeadlessResult::stats>();
    exportRecord<&TestResult::name, &TestResult::fault, &TestResult::expected, &TestResult::actual,
                 &TestResult::golden>();
    exportRecord<&CoveredLine::start, &CoveredLine::statements, &CoveredLine::reached>();
    exportRecord<&TestReport::results, &TestReport::coverage>();
    asShared(exportClass<Replay, &Replay::seconds, &Replay::pixelsAt>());
    exportFallible<&asTest, &runHeadless, &runTests, &startReplay>();
}

void exportExploring() {
    using P = ExploreProgress;
    exportRecord<&P::isDone, &P::isSearching, &P::reached, &P::statements, &P::bugs>();
    exportFallible<&Exploration::runRound>(
        asShared(exportClass<Exploration, &Exploration::stopSearching, &Exploration::files>()));
    exportRecord<&Trail::seed, &Trail::events, &Trail::note>();
    exportFallible<&startExploring, &trailOf, &startOnTrail>();
}

void exportEditing() {
    exportRecord<&Span::file, &Span::from, &Span::to>();
    exportRecord<&Token::span, &Token::kind>();
    exportRecord<&Fix::span, &Fix::title, &Fix::text>();
    exportRecord<&Problem::span, &Problem::isError, &Problem::message, &Problem::fixes, &Problem::file,
                 &Problem::row>();
    exportRecord<&Completion::label, &Completion::detail, &Completion::info>();
    exportRecord<&Completions::span, &Completions::options>();
    exportRecord<&Hover::span, &Hover::code, &Hover::text, &Hover::picture>();
    exportRecord<&GraphicRow::span, &GraphicRow::byte>();
    exportClass<Analysis, &Analysis::dialect, &Analysis::graphics, &Analysis::tokens, &Analysis::problems,
                &Analysis::completions, &Analysis::hover>()
        .constructor<const ProgramFile&>();
}

void exportDebugging() {
    register_type<Phase>(fmt::format("\"{}\"", fmt::join(kPhaseNames, "\" | \"")).c_str());
    exportRecord<&RunState::phase, &RunState::remark, &RunState::moment, &RunState::earliest, &RunState::latest,
                 &RunState::isInThePast, &RunState::seconds, &RunState::isInMachineCode, &RunState::reloads>();
    exportRecord<&Statement::place, &Statement::listing, &Statement::span>();
    exportRecord<&StackFrame::name, &StackFrame::statement>();
    exportRecord<&Drawing::moment, &Drawing::statement>();
    exportRecord<&Breakpoint::file, &Breakpoint::at, &Breakpoint::condition>();
    exportRecord<&Heat::start, &Heat::share, &Heat::runs>();
    exportRecord<&Shown::name, &Shown::value, &Shown::detail, &Shown::elements>();
    register_type<Outcome<void>>("{ error?: string }");
    using S = DebugSession;
    exportFallible<&S::obey, &S::jump, &S::evaluate, &S::play>(
        asRun(exportClass<S, &S::advance, &S::state, &S::edit, &S::seek, &S::pause, &S::dropFuture,
                          &S::setBreakpoints, &S::setWatchpoints, &S::stack, &S::variables, &S::elements,
                          &S::drawingOf, &S::addressOfGraphic, &S::heat, &S::takeWarnings, &S::takeLog>()));
    exportFallible<&startDebugging, &startAtSnapshot>();
}

}  // namespace

EMSCRIPTEN_BINDINGS(inkey) {
    exportFiles();
    exportEditing();
    exportDebugging();
    exportTesting();
    exportExploring();
}

}  // namespace inkey::web
