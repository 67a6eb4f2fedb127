#include "interpreter/hosts/dap/serve.hpp"

#include "interpreter/hosts/dap/breakpoints.hpp"
#include "interpreter/hosts/dap/debuggee.hpp"
#include "interpreter/hosts/dap/memory_requests.hpp"
#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/interrupt.hpp"

namespace inkey::dap {
namespace {

using debug::Motion;

Json capabilities() {
    Json all = {{"exceptionBreakpointFilters",
                 Json::array({{{"filter", "errors"}, {"label", "Error reports"}, {"default", true}}})}};
    for (const std::string feature : {"BreakpointLocationsRequest",
                                      "CompletionsRequest",
                                      "ConditionalBreakpoints",
                                      "ConfigurationDoneRequest",
                                      "DataBreakpoints",
                                      "DataBreakpointBytes",
                                      "DelayedStackTraceLoading",
                                      "DisassembleRequest",
                                      "EvaluateForHovers",
                                      "ExceptionInfoRequest",
                                      "FunctionBreakpoints",
                                      "GotoTargetsRequest",
                                      "HitConditionalBreakpoints",
                                      "InstructionBreakpoints",
                                      "LogPoints",
                                      "ReadMemoryRequest",
                                      "SetExpression",
                                      "SetVariable",
                                      "StepBack",
                                      "SteppingGranularity",
                                      "TerminateRequest"})
        all["supports" + feature] = true;
    return all;
}

class Adapter {
public:
    Adapter(protocol::Streams streams, Environment environment)
        : environment_(std::move(environment)), client_(std::move(streams)) {}

    /// Turns of a slice of the run and then one answer, which so goes out before a slice that may be long.
    void run() {
        constexpr std::chrono::milliseconds kPatience{500};
        while (!isDisconnected_ && !client_.connection.hasEnded()) {
            const bool isIdle = !debuggee_ || debuggee_->isIdle();
            const auto delivery = client_.connection.receive(isIdle ? kPatience : kPatience.zero());
            if (debuggee_) debuggee_->advance(stopsAtErrors_, delivery.has_value());
            client_.sendEvents();
            if (delivery) answer(*delivery);
            client_.sendEvents();
        }
    }

private:
    using Handler = std::function<Json(const Arguments&)>;

    void answer(const protocol::Delivery& delivery) {
        RequestName request;
        try {
            if (!delivery.fault.empty()) throw UserError(delivery.fault);
            const Json json = protocol::parseMessage(delivery.content);
            const Arguments message(json);
            if (message.number("seq") == 0) throw UserError("\"seq\" counts from 1");
            request.seq = message.number("seq");
            request.command = message.text("command");
            if (message.text("type") != "request") throw UserError("\"type\" must be \"request\"");
            client_.respond(request, obey(request.command, message.object("arguments")));
        } catch (const std::runtime_error& error) {
            client_.refuse(request, error.what());
        }
    }

    Json obey(const std::string& command, const Arguments& arguments) {
        const auto found = handlers_.find(command);
        if (found == handlers_.end()) throw UserError("inkey does not know this request");
        if (!isInitialized_ && command != "initialize" && command != "disconnect")
            throw UserError("the first request must be initialize");
        return found->second(arguments);
    }

    Debuggee& launched() {
        if (!debuggee_) throw UserError("no program has been launched");
        return *debuggee_;
    }

    Inspector& inspector() { return launched().whenStill().inspector(); }

    Json initialize(const Arguments& arguments) {
        if (isInitialized_) throw UserError("initialize may be sent only once");
        client_.firstLine = arguments.flag("linesStartAt1", true) ? 1 : 0;
        client_.firstColumn = arguments.flag("columnsStartAt1", true) ? 1 : 0;
        client_.usesUris = arguments.text("pathFormat", "path") == "uri";
        client_.takesInvalidated = arguments.flag("supportsInvalidatedEvent", false);
        isInitialized_ = true;
        client_.event("initialized");
        return capabilities();
    }

    void launch(const Arguments& arguments) {
        if (debuggee_) throw UserError("a program has been launched already");
        Launch wanted = readLaunch(arguments);
        if (environment_.usesDevices) wanted.script = native::pastOfScript(wanted.run);
        debuggee_ = std::make_unique<Debuggee>(wanted, environment_, client_, breakpoints_);
        if (isConfigured_) debuggee_->start();
    }

    void configurationDone(const Arguments& /*arguments*/) {
        if (std::exchange(isConfigured_, true)) throw UserError("configurationDone may be sent only once");
        if (debuggee_) debuggee_->start();
    }

    void pause(const Arguments& arguments) {
        checkThread(arguments);
        launched().pause();
    }

    Json describeData(const Arguments& arguments) {
        if (!Inspector::holdsVariables(arguments.number("variablesReference", 0)))
            return {{"dataId", nullptr}, {"description", "only a variable or an address can be watched"}};
        return dataBreakpointInfo(arguments, launched().session().debugger());
    }

    Json set(const std::string& target, const Arguments& arguments) {
        if (!Inspector::holdsVariables(arguments.number("variablesReference", 0)))
            throw UserError("only a variable can be set");
        launched().session().set(target, arguments.text("value"));
        return inspector().evaluate(target, "value");
    }

    Json evaluate(const Arguments& arguments) {
        std::string text = arguments.text("expression");
        if (arguments.text("context", "") == "hover" && arguments.has("line") && arguments.has("column"))
            text = launched().sources().widenHover(
                text, {readSourceName(arguments, client_), readPosition(arguments, client_)});
        if (arguments.text("context", "") == "repl")
            if (const std::optional<std::string> result = launched().obey(text))
                return {{"result", *result}, {"variablesReference", 0}};
        return launched().inspector().evaluate(text, "result");
    }

    void goTo(const Arguments& arguments) {
        checkThread(arguments);
        launched().session().jump(placeOfTarget(arguments.number("targetId")));
    }

    void key(const Arguments& arguments) {
        const std::string name = arguments.text("key");
        // A key from a soft keyboard has no code.
        const std::string position = arguments.text("code", "").empty() ? name : arguments.text("code");
        screen::WebKeys& keys = launched().panelKeys();
        if (arguments.flag("down", true))
            keys.press(position, name);
        else
            keys.release(position);
    }

    Json source(const Arguments& arguments) {
        const int reference =
            arguments.object("source").number("sourceReference", arguments.number("sourceReference", 0));
        return {{"content", launched().sources().textOf({reference})}};
    }

    static void checkThread(const Arguments& arguments) {
        if (arguments.number("threadId", kOnlyThread) != kOnlyThread) throw UserError("there is no such thread");
    }

    /// With no granularity, a step is by whatever is running.
    Handler moving(Motion motion, std::optional<Motion> byInstruction = {}) {
        return [this, motion, byInstruction](const Arguments& arguments) {
            checkThread(arguments);
            const bool isInCode = launched().session().machine().machineCode.isRunning();
            const bool isFine =
                arguments.text("granularity", isInCode ? "instruction" : "statement") == "instruction";
            launched().move(isFine ? byInstruction.value_or(motion) : motion);
            return motion == Motion::resume ? Json{{"allThreadsContinued", true}} : Json();
        };
    }

    Handler replacing(Breakpoints::Kind kind) {
        return [this, kind](const Arguments& arguments) { return breakpoints_.replace(kind, arguments); };
    }

    template <typename Result>
    std::function<Result(const Arguments&)> calling(Result (Adapter::*method)(const Arguments&)) {
        return std::bind_front(method, this);
    }

    /// For a request whose response has no body.
    static Handler doing(std::function<void(const Arguments&)> action) {
        return [action = std::move(action)](const Arguments& arguments) {
            action(arguments);
            return Json();
        };
    }

    Environment environment_;
    Client client_;
    Breakpoints breakpoints_{client_};
    std::unique_ptr<Debuggee> debuggee_;
    bool isInitialized_ = false;
    bool isConfigured_ = false;
    bool isDisconnected_ = false;
    bool stopsAtErrors_ = true;

    const std::map<std::string, Handler> handlers_ = {
        {"initialize", calling(&Adapter::initialize)},
        {"launch", doing(calling(&Adapter::launch))},
        {"configurationDone", doing(calling(&Adapter::configurationDone))},
        {"disconnect", doing([this](const Arguments&) { isDisconnected_ = true; })},
        {"terminate", doing([this](const Arguments&) { launched().terminate(); })},

        {"setBreakpoints", replacing(Breakpoints::Kind::source)},
        {"setFunctionBreakpoints", replacing(Breakpoints::Kind::line)},
        {"setDataBreakpoints", replacing(Breakpoints::Kind::data)},
        {"setInstructionBreakpoints", replacing(Breakpoints::Kind::instruction)},
        {"setExceptionBreakpoints",
         doing([this](const Arguments& given) { stopsAtErrors_ = !given.texts("filters").empty(); })},
        {"dataBreakpointInfo", calling(&Adapter::describeData)},
        {"breakpointLocations",
         [this](const Arguments& given) { return launched().sources().breakpointLocations(given); }},

        {"continue", moving(Motion::resume)},
        {"next", moving(Motion::next, Motion::nextInstruction)},
        {"stepIn", moving(Motion::step, Motion::stepInstruction)},
        {"stepOut", moving(Motion::finish)},
        {"stepBack", moving(Motion::back, Motion::backInstruction)},
        {"reverseContinue", moving(Motion::reverseResume)},
        {"pause", doing(calling(&Adapter::pause))},
        {"gotoTargets", [this](const Arguments& given) { return launched().sources().gotoTargets(given); }},
        {"goto", doing(calling(&Adapter::goTo))},

        {"threads",
         [](const Arguments&) {
             return Json{{"threads", Json::array({{{"id", kOnlyThread}, {"name", "BASIC"}}})}};
         }},
        {"stackTrace", [this](const Arguments& given) { return inspector().stackTrace(given); }},
        {"scopes", [this](const Arguments& given) { return inspector().scopes(given); }},
        {"variables", [this](const Arguments& given) { return inspector().variables(given); }},
        {"exceptionInfo", [this](const Arguments&) { return inspector().exceptionInfo(); }},
        {"setVariable",
         [this](const Arguments& given) {
             return set(Inspector::expressionFor(given.text("name"), given.number("variablesReference", 0)), given);
         }},
        {"setExpression", [this](const Arguments& given) { return set(given.text("expression"), given); }},
        {"evaluate", calling(&Adapter::evaluate)},
        {"completions", [this](const Arguments& given) { return launched().completions(given); }},
        {"readMemory",
         [this](const Arguments& given) { return readMemory(given, launched().session().machine()); }},
        {"disassemble",
         [this](const Arguments& given) { return disassemble(given, launched().session().machine()); }},
        {"source", calling(&Adapter::source)},

        {"inkey/reload", doing([this](const Arguments&) { launched().session().reload(); })},
        {"inkey/screen", [this](const Arguments&) { return launched().screen(); }},
        {"inkey/key", doing(calling(&Adapter::key))},
        {"inkey/paste",
         doing([this](const Arguments& given) { launched().panelKeys().paste(given.text("text")); })},
        {"inkey/releaseKeys", doing([this](const Arguments&) { launched().panelKeys().releaseAll(); })},
    };
};

source::Loaded loadProgram(const native::RunOptions& options) {
    // Reading a pipe could wait for ever, or take the client's own messages.
    for (const std::filesystem::path& path : {options.file, options.font, options.rom})
        if (system::isDevice(path)) throw system::FileError(path, "it is not an ordinary file");
    return source::loadFile(options.file, options.load);
}

}  // namespace

void converse(protocol::Streams streams, Environment environment) {
    Adapter(std::move(streams), std::move(environment)).run();
}

int serve() {
    system::catchInterrupts();
    converse(protocol::standardStreams(), {.load = loadProgram, .usesDevices = true});
    return 0;
}

}  // namespace inkey::dap
