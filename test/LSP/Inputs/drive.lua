-- Edits the current buffer as a user would, and prints the results of the LSP requests in Neovim.
-- The program has a variable `p` with a field `count`, and a line with the typo `p.cont`.
local function print_line(...) io.stdout:write(table.concat({ ... }, " "), "\n") end
local function wait_until(description, condition)
  assert(vim.wait(30000, condition, 5), "timed out waiting for: " .. description)
end
local function get_diagnostics() return vim.diagnostic.get(0) end
local function get_line() return vim.trim(vim.api.nvim_get_current_line()) end

local function drive()
  wait_until("error", function() return #get_diagnostics() > 0 end)
  local diagnostic = get_diagnostics()[1]
  local error_line = vim.fn.getline(diagnostic.lnum + 1)
  print_line("error:", error_line:sub(diagnostic.col + 1, diagnostic.end_col))

  vim.api.nvim_win_set_cursor(0, { diagnostic.lnum + 1, diagnostic.col })
  vim.ui.select = function(actions, _, choose) choose(actions[1]) end
  vim.lsp.buf.code_action()
  wait_until("fix", function() return #get_diagnostics() == 0 end)
  print_line("fixed:", get_line())

  vim.fn.search([[p\.\zscount]])
  vim.lsp.buf.hover()
  wait_until("hover", function() return #vim.api.nvim_list_wins() == 2 end)
  local popup = vim.api.nvim_list_wins()[2]
  local hover_lines = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(popup), 0, -1, false)
  print_line("hover:", table.concat(hover_lines, " "))
  vim.api.nvim_win_close(popup, true)

  vim.lsp.buf.rename("total")
  wait_until("rename", function() return get_line():find("total") end)
  print_line("renamed:", get_line())

  local use = vim.api.nvim_win_get_cursor(0)
  local cursor = { line = use[1] - 1, character = vim.fn.charcol(".") - 1 }
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = cursor }
  local _, response = next(vim.lsp.buf_request_sync(0, "textDocument/completion", params, 30000))
  print_line("completion:", response.result.items[1].label)

  vim.lsp.buf.definition()
  wait_until("definition", function() return vim.fn.line(".") ~= use[1] end)
  print_line("definition:", vim.fn.line("."), vim.fn.expand("<cword>"))

  vim.cmd("substitute/total/sum/")
  wait_until("new error", function() return #get_diagnostics() > 0 end)
  print_line("error:", get_diagnostics()[1].message)
end

local succeeded, failure = pcall(drive)
if not succeeded then print_line("failed:", failure) end
vim.cmd(succeeded and "qall!" or "cquit!")
