#include "interpreter/hosts/web/trail.hpp"

#include <cstring>

#include "interpreter/hosts/web/testing.hpp"
#include "interpreter/runtime/tape_request.hpp"
#include "interpreter/tape/tape_file.hpp"
#include "interpreter/tools/debug/past_keeper.hpp"
#include "interpreter/tools/golden/script_runner.hpp"

namespace inkey::web {
namespace {

/// What a host did about a SAVE or a LOAD: the tape that it left in the deck, or why it had none.
struct TapeAnswer {
    bool isRefusal = false;
    std::string text;

    void operator()(runtime::Machine& machine) const {
        if (isRefusal) return runtime::refuseTape(machine, text);
        machine.suspension->isOver = true;
        machine.tape = std::make_shared<const tape::Tape>(tape::decodeTape(text).tape);
        machine.tapePosition = 0;
    }
};

/// Comes before each event's text. The worker and the page have one core, so it goes between them as it is.
struct EventHead {
    debug::RunState state = debug::RunState::boundary;
    debug::Moment moment = 0;
    runtime::Ticks at = 0;
    golden::Deed::Kind kind = golden::Deed::Kind::poll;
    bool isRefusal = false;
    std::size_t size = 0;
};

class TrailKeeper final : public debug::PastKeeper {
public:
    void noteTapeServed(const runtime::Machine& machine) override {
        PastKeeper::noteTapeServed(machine);
        const std::optional<std::string>& refusal = runtime::tapeRequest(machine).refusal;
        future.events.back().act =
            TapeAnswer{refusal.has_value(), refusal ? *refusal : tape::encodeTape(*machine.tape)};
    }
};

std::string packEvent(const debug::Event& event) {
    const auto* deed = event.act.target<golden::Deed>();
    const auto* answer = event.act.target<TapeAnswer>();
    const std::string text = deed ? deed->text : answer ? answer->text : "";
    EventHead head{event.state, event.moment, event.at, {}, answer && answer->isRefusal, text.size()};
    if (deed) head.kind = deed->kind;
    return std::string(reinterpret_cast<const char*>(&head), sizeof head) + text;
}

debug::Event takeEvent(std::string_view& packed) {
    EventHead head;
    std::memcpy(&head, packed.data(), sizeof head);
    const std::string text(packed.substr(sizeof head, head.size));
    packed.remove_prefix(sizeof head + head.size);
    debug::Event event{head.state, head.moment, head.at, golden::Deed{head.kind, text}, text.size()};
    if (head.state == debug::RunState::wantsTape) event.act = TapeAnswer{head.isRefusal, text};
    return event;
}

}  // namespace

Trail trailOf(const ProgramFile& files, const std::string& name) {
    const PreparedTest test(files, name);
    golden::Script script = test.script.value();
    golden::TestSetup setup{test.loaded, &test.tapes};
    std::optional<golden::LineError> failure;
    if (const std::optional<std::uint16_t> seed = golden::failingSeed(script, setup))
        script.seed = *seed;
    else if (!test.expected.empty())
        failure = golden::cutAtMismatch(script, setup, test.expected, test.goldenName);
    script.moreSeeds = 0;

    TrailKeeper keeper;
    setup.witness = &keeper;
    setup.keepsEvents = false;
    try {
        golden::runScript(script, setup);
    } catch (const golden::StepFailure& step) {
        failure.emplace(step.line(), step.what());
    }
    Trail trail{
        .seed = script.seed,
        .note = failure ? std::string("the script fails here: ") + failure->what() : "the script ends here"};
    trail.events.data = packEvent(keeper.future.end);
    for (const debug::Event& event : keeper.future.events) trail.events.data += packEvent(event);
    return trail;
}

std::shared_ptr<DebugSession> startOnTrail(const ProgramFile& files, const std::string& name, const Trail& trail,
                                           const Shelf& shelf) {
    std::string_view packed = trail.events.data;
    debug::Future future{.end = takeEvent(packed), .note = trail.note};
    future.end.act = nullptr;
    while (!packed.empty()) future.events.push_back(takeEvent(packed));

    const PreparedTest test(files, name);
    golden::Script script = test.script.value();
    script.seed = trail.seed;
    auto session =
        std::make_shared<DebugSession>(files, test.loaded, golden::powerOn(script, {test.loaded}), shelf);
    session->debugger().foresee(future);
    return session;
}

}  // namespace inkey::web
