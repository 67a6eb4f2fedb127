-- Runs the lines that docs/editors.md gives for Neovim, and then edits programs/dorin.bas, without saving it.
--
--     PATH=$PWD/build:$PATH nvim --headless --clean -n -l tests/neovim/dorin.lua
--
-- With NVIM_DAP set to a checkout of nvim-dap, it debugs the game too.
local root = vim.fs.normalize(vim.fs.abspath(vim.fs.dirname(arg[0]) .. "/../.."))

local function wait_for(what, condition)
  assert(vim.wait(30000, condition, 10), "gave up waiting for " .. what)
  print("ok: " .. what)
end

local function text() return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n") end

local function go_to(pattern)
  vim.api.nvim_win_set_cursor(0, { 1, 0 })
  assert(vim.fn.search(pattern) > 0, pattern)
end

local function load_documented_lines()
  if vim.env.NVIM_DAP then
    vim.opt.runtimepath:append(vim.env.NVIM_DAP)
    vim.cmd.runtime("plugin/dap.lua")
  end
  for block in table.concat(vim.fn.readfile(root .. "/docs/editors.md"), "\n"):gmatch("```lua\n(.-)```") do
    if vim.env.NVIM_DAP or not block:find('require("dap")', 1, true) then assert(loadstring(block))() end
  end
end

local function debug_game()
  local dap = require("dap")
  go_to([[^ *\d\+ .*GO SUB]])
  local row = vim.fn.line(".")
  dap.toggle_breakpoint()
  dap.run(vim.tbl_extend("force", dap.configurations[vim.bo.filetype][1], { headless = true, keys = "xp" }))
  wait_for("a breakpoint", function()
    local frame = dap.session() and dap.session().current_frame
    return frame and frame.line == row
  end)
  dap.terminate()
  wait_for("the end of the session", function() return dap.session() == nil end)
end

-- A tape has no text, so nvim-dap shows the adapter's listing in a buffer of its own.
local function debug_tape()
  local dap = require("dap")
  local game, tape = vim.api.nvim_get_current_buf(), vim.fn.tempname() .. ".tap"
  assert(vim.system({ "inkey", "convert", vim.api.nvim_buf_get_name(0), tape }):wait().code == 0)
  dap.run({ type = "inkey", request = "launch", name = "tape", program = tape, headless = true, stopOnEntry = true, keys = "x" })
  wait_for("a tape's listing", function() return vim.api.nvim_buf_get_name(0):find("^dap%-src://") and #text() > 0 end)
  go_to("^110 ")
  local row = vim.fn.line(".")
  dap.toggle_breakpoint()
  dap.continue()
  wait_for("a breakpoint in it", function() return (dap.session().current_frame or {}).line == row end)
  dap.terminate()
  wait_for("the end of that session", function() return dap.session() == nil end)
  vim.api.nvim_set_current_buf(game)
end

local function debug_machine_code()
  local dap = require("dap")
  local game, program = vim.api.nvim_get_current_buf(), vim.fn.tempname() .. ".bas"
  vim.fn.writefile({ "10 POKE 40000,0: POKE 40001,201: PRINT USR 40000" }, program)
  local function wait_at(address)
    wait_for("the instruction at " .. address, function()
      return vim.tbl_get(dap.session(), "threads", 1, "frames", 1, "instructionPointerReference") == address
    end)
  end
  dap.run({ type = "inkey", request = "launch", name = "code", program = program, headless = true, stopOnEntry = true })
  wait_for("the first statement", function() return dap.session() and dap.session().current_frame end)
  dap.session():request("evaluate", { expression = "break *40000", context = "repl" }, function() dap.continue() end)
  wait_at("40000")
  dap.step_into()
  wait_at("40001")
  dap.terminate()
  wait_for("the end of the last session", function() return dap.session() == nil end)
  vim.api.nvim_set_current_buf(game)
end

local function read_game()
  go_to([[GO SUB \zsshowHealth]])
  local row = vim.fn.line(".")
  vim.lsp.buf.definition()
  wait_for("going to a subroutine", function() return vim.fn.line(".") ~= row end)

  go_to([[PEEK \zs23560]])
  vim.lsp.buf.hover()
  wait_for("a system variable's name", function()
    local window = vim.b.lsp_floating_preview
    return window and table.concat(vim.fn.getbufline(vim.fn.winbufnr(window), 1, "$")):find("LAST_K", 1, true)
  end)

  vim.lsp.buf.document_symbol()
  wait_for("the outline", function() return #vim.fn.getloclist(0) > 10 end)
  vim.cmd("lclose")
end

local function edit_game()
  go_to([[LET \zsnews=0]])
  vim.lsp.buf.rename("newsRow")
  wait_for("a rename", function() return text():find("LET newsRow=0", 1, true) end)

  vim.api.nvim_set_current_line(vim.api.nvim_get_current_line() .. ": PRINT newsRwo")
  wait_for("a warning", function() return (vim.diagnostic.get(0)[1] or {}).code == "unset-variable" end)
  go_to("newsRwo")
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title == "Change to newsRow" end })
  wait_for("its quick fix", function() return not text():find("newsRwo") and #vim.diagnostic.get(0) == 0 end)

  local before = text()
  vim.lsp.buf.code_action({ apply = true, context = { only = { "source" } } })
  wait_for("renumbering", function() return text() ~= before end)
  local checked = vim.system({ "inkey", "check", "--strict", "-" }, { stdin = text() }):wait()
  assert(checked.code == 0, checked.stdout)
end

load_documented_lines()
vim.cmd.edit(root .. "/programs/dorin.bas")
wait_for("the server", function() return #vim.lsp.get_clients({ bufnr = 0, name = "inkey" }) == 1 end)
if vim.env.NVIM_DAP then
  debug_game()
  debug_tape()
  debug_machine_code()
end
read_game()
edit_game()
print("all passed\n")
vim.cmd("qall!")
