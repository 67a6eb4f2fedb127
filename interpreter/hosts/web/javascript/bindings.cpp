// The names of all that JavaScript can use. Their types are those of the C++, and are written nowhere else.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "interpreter/hosts/web/analysis.hpp"
#include "interpreter/hosts/web/conversions.hpp"
#include "interpreter/hosts/web/javascript/exports.hpp"
#include "interpreter/hosts/web/player.hpp"

namespace inkey::web {

using debug::Shown;
using screen::WebKeys;

std::shared_ptr<Player> startPlaying(const ProgramFile& file, std::uint16_t seed, const Shelf& shelf) {
    return std::make_shared<Player>(file, seed, shelf);
}

std::shared_ptr<DebugSession> startDebugging(const ProgramFile& file, std::uint16_t seed, const Shelf& shelf) {
    return std::make_shared<DebugSession>(file, seed, shelf);
}

namespace {

using emscripten::register_type;

constexpr emscripten::return_value_policy::reference kBorrowed;
constexpr emscripten::nonnull<emscripten::ret_val> kNeverNull;

template <typename Run>
auto asRun(const emscripten::class_<Run>& run) {
    exportWrappers<std::shared_ptr<Run>>(nameOf<Run>());
    return run.template smart_ptr<std::shared_ptr<Run>>((nameOf<Run>() + "Pointer").c_str())
        .function("screen", &Run::screen, kBorrowed, kNeverNull);
}

void exportFiles() {
    register_type<Bytes>("Uint8Array<ArrayBuffer>");
    exportWrappers<std::string>("string");
    exportRecord<&NamedFile::name, &NamedFile::bytes>();
    exportWrappers<std::vector<NamedFile>>("NamedFile[]");
    exportRecord<&ProgramFile::name, &ProgramFile::bytes, &ProgramFile::dialect, &ProgramFile::escapes,
                 &ProgramFile::model>();
    exportRecord<&SavedTape::name, &SavedTape::bytes>();
    exportRecord<&Converted::bytes, &Converted::warnings>();
    exportRecord<&TimedInput::kind, &TimedInput::code, &TimedInput::at>();
    exportRecord<&Play::file, &Play::seed, &Play::tapes, &Play::inputs, &Play::end>();
    exportRecord<&HeadlessResult::screen, &HeadlessResult::stats>();
    exportFallible<&asText, &asTape, &asPage, &asTest, &runHeadless>();
    emscripten::constant("mostFileBytes", source::kMaxFileSize);
    emscripten::function("formatsThatOpen", &formatsThatOpen);
}

void exportPlaying() {
    register_type<Shelf>("{ tapes(): SavedTape[]; keep(tape: SavedTape): void }");
    register_type<std::span<const std::uint8_t>>("Uint8Array");
    register_type<std::span<const std::int16_t>>("Int16Array");
    exportWrappers<int>("number");
    exportClass<WebKeys, &WebKeys::press, &WebKeys::release, &WebKeys::releaseAll, &WebKeys::paste>();
    exportClass<LiveScreen, &LiveScreen::setSpeed, &LiveScreen::repaint, &LiveScreen::pixels, &LiveScreen::text,
                &LiveScreen::isSounding, &LiveScreen::samples>()
        .function("keys", &LiveScreen::keys, kBorrowed, kNeverNull);
    asRun(exportClass<Player, &Player::advance, &Player::report>());
    exportFallible<&startPlaying>();
    emscripten::constant("sampleRate", screen::kSampleRate);
}

void exportEditing() {
    exportRecord<&Span::from, &Span::to>();
    exportRecord<&Token::span, &Token::kind>();
    exportRecord<&Fix::span, &Fix::title, &Fix::text>();
    exportRecord<&Problem::span, &Problem::isError, &Problem::message, &Problem::fixes>();
    exportRecord<&Completion::label, &Completion::detail, &Completion::info>();
    exportRecord<&Completions::span, &Completions::options>();
    exportRecord<&Hover::span, &Hover::code, &Hover::text, &Hover::picture>();
    exportClass<Analysis, &Analysis::tokens, &Analysis::problems, &Analysis::completions, &Analysis::hover>()
        .constructor<const ProgramFile&>();
}

void exportDebugging() {
    register_type<Phase>(fmt::format("\"{}\"", fmt::join(kPhaseNames, "\" | \"")).c_str());
    exportRecord<&RunState::phase, &RunState::remark, &RunState::moment, &RunState::earliest, &RunState::latest,
                 &RunState::isInThePast, &RunState::seconds>();
    exportRecord<&Statement::place, &Statement::listing, &Statement::span>();
    exportRecord<&StackFrame::name, &StackFrame::statement>();
    exportRecord<&Drawing::moment, &Drawing::statement>();
    exportRecord<&Breakpoint::at, &Breakpoint::condition>();
    exportRecord<&Heat::at, &Heat::share, &Heat::runs>();
    exportRecord<&Shown::name, &Shown::value, &Shown::detail, &Shown::elements>();
    using S = DebugSession;
    exportFallible<&S::obey, &S::evaluate, &S::play>(
        asRun(exportClass<S, &S::advance, &S::state, &S::edit, &S::seek, &S::pause, &S::dropFuture,
                          &S::setBreakpoints, &S::setWatchpoints, &S::stack, &S::variables, &S::elements,
                          &S::drawingOf, &S::heat, &S::takeWarnings, &S::takeLog>()));
    exportFallible<&startDebugging>();
}

}  // namespace

EMSCRIPTEN_BINDINGS(inkey) {
    exportFiles();
    exportPlaying();
    exportEditing();
    exportDebugging();
}

}  // namespace inkey::web
