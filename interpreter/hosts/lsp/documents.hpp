// The files that are open in the editor.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "interpreter/hosts/lsp/client.hpp"
#include "interpreter/tools/editor/document.hpp"

namespace inkey::lsp {

class Documents {
public:
    explicit Documents(const source::LoadOptions& options) : commandLine_(options), options_(options) {}

    /// The settings `dialect` and `escapes`. Where one is "auto", the command line's choice stands.
    void configure(const Arguments& settings);

    // Each takes the parameters of its notification.
    void open(const Arguments& params);
    void change(const Arguments& params);
    void close(const Arguments& params, Client& client);

    /// The text is loaded when it is first needed after a change. Throws if it is not open.
    const editor::Document& at(const std::string& uri);
    void publishDiagnostics(Client& client);

private:
    struct OpenFile {
        editor::Text text;
        int version = 0;
        bool isPublished = false;
        std::unique_ptr<editor::Document> document;
    };

    OpenFile& fileAt(const std::string& uri);

    source::LoadOptions commandLine_;
    source::LoadOptions options_;
    std::map<std::string, OpenFile> files_;
};

}  // namespace inkey::lsp
