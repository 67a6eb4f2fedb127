// Everything that JavaScript can call. screen/web/shared/core.ts has the same in TypeScript.
#include "interpreter/hosts/web/analysis.hpp"
#include "interpreter/hosts/web/conversions.hpp"
#include "interpreter/hosts/web/debug_session.hpp"
#include "interpreter/hosts/web/javascript/values.hpp"
#include "interpreter/hosts/web/player.hpp"
#include "screen/display/characters.hpp"

namespace inkey::web {
namespace {

using emscripten::class_;
using emscripten::val;
using emscripten::value_object;

constexpr emscripten::return_value_policy::reference kBorrowed;

Shelf shelfOf(const val& shelf) {
    return {.tapes = [shelf] { return shelf.call<std::vector<SavedTape>>("tapes"); },
            .keep = [shelf](const SavedTape& tape) { shelf.call<void>("keep", tape); }};
}

template <typename Run>
val startRun(const ProgramFile& file, std::uint16_t seed, const val& shelf) {
    return outcomeOf([&] { return std::make_shared<Run>(file, seed, shelfOf(shelf)); });
}

/// Binds a function that may throw.
template <auto work, typename... Arguments>
val attempt(Arguments... arguments) {
    return outcomeOf([&] { return std::invoke(work, arguments...); });
}

screen::Event eventNamed(const std::string& command) {
    if (command == "home") return screen::EditKey::home;
    if (command == "end") return screen::EditKey::end;
    if (command == "deleteForward") return screen::EditKey::deleteForward;
    return screen::Command::breakKey;
}

val pixelsOf(const LiveScreen& shown) {
    const std::vector<screen::Rgba>& pixels = shown.image().pixels;
    return val(emscripten::typed_memory_view(pixels.size() * sizeof(screen::Rgba), &pixels.front().red));
}

val samplesOf(LiveScreen& shown, std::size_t count) {
    const std::span<const std::int16_t> samples = shown.samples(count);
    return val(emscripten::typed_memory_view(samples.size(), samples.data()));
}

void setSpeed(LiveScreen& shown, const std::string& name) {
    shown.live().setSpeed(valueNamed(name, driver::kSpeedNames).value_or(driver::Speed::automatic));
}

std::optional<int> keyFor(unsigned codePoint) { return screen::keyFor(codePoint); }

// clang-format off
void bindFiles() {
    value_object<NamedFile>("NamedFile").field("name", &NamedFile::name).field("bytes", &NamedFile::bytes);
    value_object<ProgramFile>("ProgramFile")
        .field("name", &ProgramFile::name).field("bytes", &ProgramFile::bytes).field("model", &ProgramFile::model)
        .field("dialect", &ProgramFile::dialect).field("escapes", &ProgramFile::escapes);
    value_object<SavedTape>("SavedTape").field("name", &SavedTape::name).field("bytes", &SavedTape::bytes);
    value_object<Converted>("Converted").field("bytes", &Converted::bytes).field("warnings", &Converted::warnings);
    value_object<TimedInput>("TimedInput")
        .field("kind", &TimedInput::kind).field("code", &TimedInput::code).field("at", &TimedInput::at);
    value_object<Play>("Play")
        .field("file", &Play::file).field("seed", &Play::seed).field("tapes", &Play::tapes)
        .field("inputs", &Play::inputs).field("end", &Play::end);
    value_object<HeadlessResult>("HeadlessResult")
        .field("screen", &HeadlessResult::screen).field("stats", &HeadlessResult::stats);

    emscripten::constant("mostFileBytes", source::kMaxFileSize);
    emscripten::function("asText", &attempt<&asText, NamedFile>);
    emscripten::function("asTape", &attempt<&asTape, ProgramFile>);
    emscripten::function("asPage", &attempt<&asPage, ProgramFile, std::string>);
    emscripten::function("asTest", &attempt<&asTest, Play>);
    emscripten::function("runHeadless", &attempt<&runHeadless, ProgramFile, std::uint16_t, std::string, int>);
}

void bindPlaying() {
    emscripten::register_optional<int>();
    emscripten::constant("sampleRate", screen::kSampleRate);
    emscripten::function("keyFor", &keyFor);
    class_<LiveScreen>("LiveScreen")
        .function("keyDown", +[](LiveScreen& to, screen::Key key, bool again) { to.add(screen::KeyDown{key, again}); })
        .function("keyUp", +[](LiveScreen& to, screen::Key key) { to.add(screen::KeyUp{key}); })
        .function("joystick", +[](LiveScreen& to, std::uint8_t bits) { to.add(screen::Joystick{bits}); })
        .function("paste", +[](LiveScreen& to, const std::string& text) { to.add(screen::Paste{text}); })
        .function("command", +[](LiveScreen& to, const std::string& name) { to.add(eventNamed(name)); })
        .function("setSpeed", &setSpeed)
        .function("repaint", &LiveScreen::repaint)
        .function("pixels", &pixelsOf)
        .function("text", &LiveScreen::text)
        .function("isSounding", &LiveScreen::isSounding)
        .function("samples", &samplesOf);
    class_<Player>("Player")
        .smart_ptr<std::shared_ptr<Player>>("PlayerPointer")
        .function("screen", &Player::screen, kBorrowed)
        .function("advance", &Player::advance)
        .function("report", &Player::report);
    emscripten::function("play", &startRun<Player>);
}

void bindEditing() {
    value_object<Span>("Span").field("from", &Span::from).field("to", &Span::to);
    value_object<Token>("Token").field("span", &Token::span).field("kind", &Token::kind);
    value_object<Fix>("Fix").field("span", &Fix::span).field("title", &Fix::title).field("text", &Fix::text);
    value_object<Problem>("Problem")
        .field("span", &Problem::span).field("isError", &Problem::isError).field("message", &Problem::message)
        .field("fixes", &Problem::fixes);
    value_object<Completion>("Completion")
        .field("label", &Completion::label).field("detail", &Completion::detail).field("info", &Completion::info);
    value_object<Completions>("Completions").field("span", &Completions::span).field("options", &Completions::options);
    value_object<Hover>("Hover")
        .field("span", &Hover::span).field("code", &Hover::code).field("text", &Hover::text)
        .field("picture", &Hover::picture);
    emscripten::register_optional<Span>();
    emscripten::register_optional<Hover>();

    class_<Analysis>("Analysis")
        .constructor<const ProgramFile&>()
        .function("tokens", &Analysis::tokens)
        .function("problems", &Analysis::problems)
        .function("completions", &Analysis::completions)
        .function("hover", &Analysis::hover);
}

void bindDebugging() {
    value_object<RunState>("RunState")
        .field("phase", &RunState::phase).field("remark", &RunState::remark).field("moment", &RunState::moment)
        .field("earliest", &RunState::earliest).field("latest", &RunState::latest)
        .field("isInThePast", &RunState::isInThePast).field("seconds", &RunState::seconds);
    value_object<Statement>("Statement")
        .field("place", &Statement::place).field("listing", &Statement::listing).field("span", &Statement::span);
    value_object<StackFrame>("StackFrame").field("name", &StackFrame::name).field("statement", &StackFrame::statement);
    value_object<Drawing>("Drawing").field("moment", &Drawing::moment).field("statement", &Drawing::statement);
    value_object<Breakpoint>("Breakpoint").field("at", &Breakpoint::at).field("condition", &Breakpoint::condition);
    value_object<Heat>("Heat").field("at", &Heat::at).field("share", &Heat::share).field("runs", &Heat::runs);
    value_object<debug::Shown>("Variable")
        .field("name", &debug::Shown::name).field("value", &debug::Shown::value)
        .field("detail", &debug::Shown::detail).field("elements", &debug::Shown::elements);
    emscripten::register_optional<Drawing>();

    class_<DebugSession>("DebugSession")
        .smart_ptr<std::shared_ptr<DebugSession>>("DebugSessionPointer")
        .function("screen", &DebugSession::screen, kBorrowed)
        .function("advance", &DebugSession::advance)
        .function("state", &DebugSession::state)
        .function("obey", &attempt<&DebugSession::obey, DebugSession&, std::string>)
        .function("edit", &DebugSession::edit)
        .function("takeLog", &DebugSession::takeLog)
        .function("seek", &DebugSession::seek)
        .function("pause", &DebugSession::pause)
        .function("dropFuture", &DebugSession::dropFuture)
        .function("setBreakpoints", &DebugSession::setBreakpoints)
        .function("setWatchpoints", &DebugSession::setWatchpoints)
        .function("stack", &DebugSession::stack)
        .function("variables", &DebugSession::variables)
        .function("elements", &DebugSession::elements)
        .function("evaluate", &attempt<&DebugSession::evaluate, const DebugSession&, std::string>)
        .function("drawingOf", &DebugSession::drawingOf)
        .function("heat", &DebugSession::heat)
        .function("takeWarnings", &DebugSession::takeWarnings)
        .function("play", &attempt<&DebugSession::play, const DebugSession&>);
    emscripten::function("debug", &startRun<DebugSession>);
}
// clang-format on

}  // namespace

EMSCRIPTEN_BINDINGS(inkey) {
    bindFiles();
    bindPlaying();
    bindEditing();
    bindDebugging();
}

}  // namespace inkey::web
