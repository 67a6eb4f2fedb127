// The Language Server Protocol as bytes in and bytes out.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "interpreter/source/load.hpp"

namespace inkey::lsp {

class Server {
public:
    explicit Server(const source::LoadOptions& options = {});
    ~Server();

    /// Answers every message that is now whole. A bad one gets an error response, and nothing is thrown.
    std::string receive(std::string_view bytes);
    /// For each document that has changed since the last call.
    std::string publishDiagnostics();
    /// What is still owed when the input ends.
    std::string finish();

    bool hasExited() const;
    /// The protocol asks for 1 unless `shutdown` came first.
    int exitStatus() const;

private:
    class Session;
    std::unique_ptr<Session> session_;
};

}  // namespace inkey::lsp
