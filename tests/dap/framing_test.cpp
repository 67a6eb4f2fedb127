#include "interpreter/hosts/protocol/framing.hpp"

#include <doctest/doctest.h>

#include <random>
#include <utility>
#include <vector>

#include "interpreter/hosts/dap/serve.hpp"

namespace inkey::dap {
namespace {

using namespace protocol;

std::vector<std::string> contentsOf(std::string_view stream, std::size_t piece) {
    Unframer unframer;
    std::vector<std::string> contents;
    for (std::size_t at = 0; at < stream.size(); at += piece) {
        unframer.add(stream.substr(at, piece));
        while (const std::optional<Delivery> delivery = unframer.next())
            contents.push_back(delivery->fault.empty() ? delivery->content : "fault");
    }
    return contents;
}

std::string answersTo(std::string_view stream, std::string_view program = "10 FOR i=1 TO 3: PRINT i: NEXT i\n") {
    std::optional<std::string> unread(stream);
    std::string answers;
    converse({.read = [&](std::chrono::milliseconds) { return std::exchange(unread, std::nullopt); },
              .write = [&](std::string_view bytes) { answers += bytes; }},
             {.load = [program](const native::RunOptions& options) {
                 return source::loadBytes(program, options.file.string());
             }});
    return answers;
}

std::string wholeSession() {
    std::string stream;
    for (const std::string request : {
             R"("initialize")",
             R"("launch","arguments":{"program":"/a.bas"})",
             R"("setBreakpoints","arguments":{"source":{"path":"/a.bas"},"breakpoints":[{"line":1,"column":27}]})",
             R"("configurationDone")",
             R"("stepBack")",
             R"("evaluate","arguments":{"expression":"i*42"})",
             R"("variables","arguments":{"variablesReference":1})",
         })
        stream += framed(R"({"seq":1,"type":"request","command":)" + request + "}");
    return stream;
}

TEST_CASE("messages and faults are the same however the stream is cut") {
    const std::string stream = framed("one") + "Content-Length: -1\r\n\r\n{}" + "Content-Length:3\n\ntwo\n" +
                               "Other: x\r\n" + framed("a\r\n\r\nb") + "junk" + framed("") +
                               std::string(kLargestHeader, 'x') + framed("end");
    for (const std::size_t piece : {1, 2, 7, 100, 10'000})
        CHECK(contentsOf(stream, piece) ==
              std::vector<std::string>{"one", "fault", "two", "a\r\n\r\nb", "fault", "", "fault", "end"});
}

TEST_CASE("the name of the length's field may be in any case") {
    CHECK(contentsOf("content-length: 1\r\n\r\na?\n\nCONTENT-LENGTH: 1\r\n\r\nb", 3) ==
          std::vector<std::string>{"a", "fault", "b"});
}

TEST_CASE("a message may be as large as the limit and no larger") {
    const std::string largest(kLargestMessage, ' ');
    CHECK(contentsOf(framed(largest), 4096) == std::vector{largest});
    CHECK(contentsOf(framed(largest + ' '), 4096) == std::vector<std::string>{"fault"});
}

TEST_CASE("a session runs on strings alone") {
    const std::string answers = answersTo(wholeSession());
    CHECK(answers.find(R"("result":"42")") != std::string::npos);
    CHECK(answers.find(R"("success":false)") == std::string::npos);
}

TEST_CASE("what a Microsoft program prints reaches the editor as ASCII") {
    CHECK(answersTo(wholeSession(), "10 I=1: PRINT \"2^3\": I=2\n").find(R"("output":"2^3\n")") !=
          std::string::npos);
}

TEST_CASE("a damaged session still gets whole answers") {
    std::mt19937 random(5);
    for (int trial = 0; trial < 200; ++trial) {
        std::string stream = wholeSession();
        stream[random() % stream.size()] = static_cast<char>(random());
        const std::vector<std::string> answers = contentsOf(answersTo(stream), 4096);
        REQUIRE(answers.size() >= 6);
        for (const std::string& answer : answers) REQUIRE((answer.starts_with('{') && answer.ends_with('}')));
    }
}

}  // namespace
}  // namespace inkey::dap
